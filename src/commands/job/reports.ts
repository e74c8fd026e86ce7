import { strFromU8, type Unzipped } from 'fflate';
import type { Artifact } from '../../adapters/store/artifacts.ts';
import type { Store } from '../../adapters/store/store.ts';
import { REPORT_FILE, REPORT_PREFIX } from '../../core/envelope/artifact-names.ts';
import { parseRunId, type Run } from '../../core/events/event.ts';
import type { Recorded } from '../../core/ledger/events.ts';
import { migrateText } from '../../core/ledger/migrations/reports.ts';
import { LEDGER_VERSION } from '../../core/ledger/pages.ts';
import { type EventText, nameText, parseReport, type Report } from '../../core/ledger/report.ts';
import type { EndedRun, FoundReport } from '../../core/rounds/results.ts';
import type { Once } from './memory.ts';
// Finds the artifacts that the ledger points to.

interface ReportSources {
  run: Run;
  store: Store;
  once: Once;
}

/** From this many plans on, a list of their run's artifacts costs fewer requests than asking for each. */
const MANY_PLANS = 4;

export class Reports {
  private readonly job: ReportSources;
  /** By the key of their batch. */
  private readonly atHand = new Map<string, Report>();

  constructor(job: ReportSources) {
    this.job = job;
  }

  keep(report: Report): void {
    this.atHand.set(report.batch.key, report);
  }

  /** Undefined when the event came with no words, or its report is gone. */
  async findText(record: Recorded): Promise<EventText | undefined> {
    const name = nameText(record.stack, record.kind);
    const kept = this.atHand.get(record.key);
    if (kept || record.report === undefined) return kept?.texts[name];
    const files = await this.readFiles(record.report, parseRunId(record.runUrl));
    if (record.version < LEDGER_VERSION) return files && migrateText(files);
    return (await this.readReport(record.report, parseRunId(record.runUrl)))?.texts[name];
  }

  /** The reports of a run's jobs, oldest first, and all of its artifacts. */
  async listOfRun(runId: number): Promise<Pick<EndedRun, 'reports' | 'artifacts'>> {
    const artifacts = await this.listArtifacts(runId);
    const reports: FoundReport[] = [];
    for (const { id, name, createdAt } of artifacts.toSorted((a, b) => a.id - b.id)) {
      const report = name.startsWith(REPORT_PREFIX) ? await this.readReport(id, runId) : undefined;
      if (report) reports.push({ report, artifact: id, at: createdAt });
    }
    return { reports, artifacts };
  }

  /** `wanted` says how many artifacts this job is going to look for. Returns undefined for one that has been deleted. */
  async findArtifact(
    id: number,
    { runUrl }: Recorded,
    wanted: number,
  ): Promise<Artifact | undefined> {
    const runId = parseRunId(runUrl);
    const listed = wanted >= MANY_PLANS ? await this.listArtifacts(runId) : [];
    // A list can lag behind, so one that lacks the artifact proves nothing.
    return listed.find((artifact) => artifact.id === id) ?? this.job.store.get(id);
  }

  private listArtifacts(runId: number): Promise<Artifact[]> {
    const { run, store, once } = this.job;
    return once(['artifacts', runId], () =>
      runId === run.id ? store.listOwn() : store.listOfRun(runId),
    );
  }

  private readReport(id: number, runId: number): Promise<Report | undefined> {
    return this.job.once(['report', id], async () => {
      const bytes = (await this.readFiles(id, runId))?.[REPORT_FILE];
      return bytes && parseReport(strFromU8(bytes));
    });
  }

  private readFiles(id: number, runId: number): Promise<Unzipped | undefined> {
    const { run, store, once } = this.job;
    return once(['files', id], async () => {
      const own = runId === run.id ? await this.listArtifacts(runId) : [];
      return own.some((artifact) => artifact.id === id) ? store.readOwn(id) : store.read(id);
    });
  }
}
