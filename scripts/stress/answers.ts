import type { Answer } from "../../src/protocol";
import type { LogRow } from "./log-rows";
import type { Report } from "./report";

/** Checks that each command always gets the same answer, and that the Log agrees with it. */
export class Answers {
  private readonly saved = new Map<string, boolean>();
  private unchecked: Answer[] = [];

  constructor(private readonly report: Report) {}

  hear(answers: Answer[]): void {
    for (const answer of answers) {
      const saved = answer.refusal === undefined;
      const first = this.saved.get(answer.id) ?? saved;
      if (first !== saved) this.report.fault("answers", `${answer.id} was both saved and refused: ${answer.refusal}`);
      this.saved.set(answer.id, first);
      if (answer.entry) this.unchecked.push(answer);
    }
  }

  /** The Log must have the very words that were acknowledged. */
  checkWords(log: ReadonlyMap<string, LogRow>): void {
    for (const { id, entry } of this.unchecked.splice(0)) {
      const row = log.get(id);
      if (row?.number !== entry?.number || row?.dice !== entry?.dice || row?.result !== entry?.result)
        this.report.fault("answers", `${id} was answered “${entry?.result}” and logged “${row?.result}”.`);
    }
  }

  close(ids: Iterable<string>, log: ReadonlyMap<string, LogRow>): void {
    for (const id of ids) {
      const saved = this.saved.get(id);
      if (saved === undefined) this.report.fault("answers", `${id} was never answered.`);
      else if (saved === log.has(id)) this.report.count("Commands", saved ? "saved" : "refused");
      else this.report.fault("log", `${id} was ${saved ? "saved, and has no" : "refused, and has a"} Log row.`);
    }
  }
}
