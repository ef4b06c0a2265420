// Runs before each test file that shares its process, so that its rolls do not depend on which files came first.
import { restartRequestIds } from "../../scripts/rig";

restartRequestIds();
