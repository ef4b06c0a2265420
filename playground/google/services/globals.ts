import type { Execution } from "../execution";
import { createHtmlService } from "./html";
import { createPropertiesService } from "./properties";
import { checkParameters, createEnum, createService } from "./service";
import { createSpreadsheetApp } from "./spreadsheet";

const MAX_SLEEP_MS = 300_000;

/** Executions here overlap only by nesting, so one that holds the lock can never finish while another waits. */
const createDocumentLock = (execution: Execution) =>
  createService<GoogleAppsScript.Lock.Lock>(execution, "Lock", {
    tryLock(timeout) {
      checkParameters(typeof timeout === "number");
      execution.counts.locks++;
      const { shared, options, counts, clock } = execution;
      const isHeld = options.busyLock === true || (shared.lockHolder ?? execution) !== execution;
      const busyMs = isHeld ? Infinity : Number(counts.locks === 1 && (options.busyLock ?? 0));
      clock.wait(Math.min(busyMs, timeout));
      if (busyMs <= timeout) shared.lockHolder = execution;
      return shared.lockHolder === execution;
    },
    releaseLock: () => execution.releaseLock(),
  });

const createLockService = (execution: Execution) =>
  createService<GoogleAppsScript.Lock.LockService>(execution, "LockService", {
    getDocumentLock() {
      execution.requireAuthMode("CUSTOM_FUNCTION", "LIMITED", "FULL");
      return createDocumentLock(execution);
    },
  });

const createUtilities = (execution: Execution) =>
  createService<GoogleAppsScript.Utilities.Utilities>(execution, "Utilities", {
    Charset: createEnum("Charset", "UTF_8"),
    getUuid: () => crypto.randomUUID(),
    base64EncodeWebSafe(text: unknown, charset?: unknown) {
      checkParameters(typeof text === "string");
      // Without a charset, Google turns every character beyond ASCII into a question mark.
      const bytes = new TextEncoder().encode(charset === "UTF_8" ? text : text.replace(/\P{ASCII}/gu, "?"));
      const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
      return btoa(binary).replaceAll("+", "-").replaceAll("/", "_");
    },
    sleep(milliseconds) {
      checkParameters(milliseconds >= 0 && milliseconds <= MAX_SLEEP_MS);
      execution.counts.sleptMs += milliseconds;
      execution.clock.wait(milliseconds);
      execution.shared.recalculate();
    },
  });

const createScriptApp = (execution: Execution) =>
  createService<GoogleAppsScript.Script.ScriptApp>(execution, "ScriptApp", {
    AuthMode: createEnum("AuthMode", "NONE", "CUSTOM_FUNCTION", "LIMITED", "FULL"),
    requireAllScopes(mode) {
      checkParameters(typeof mode === "string");
      execution.requireAuthMode("FULL");
    },
  });

/** The services that a script finds in its global scope. */
export const createGlobals = (execution: Execution) => ({
  SpreadsheetApp: createSpreadsheetApp(execution),
  LockService: createLockService(execution),
  PropertiesService: createPropertiesService(execution),
  HtmlService: createHtmlService(execution),
  Utilities: createUtilities(execution),
  ScriptApp: createScriptApp(execution),
});
