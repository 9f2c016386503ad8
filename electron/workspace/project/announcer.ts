import type { ModelEntry, ProjectChange, ProjectFacts } from '#core/contract/project';
import { Listeners } from '../listeners';

/** While results pour in, the interface hears of them this often. */
const INTERVAL_MS = 80;

interface Subject {
  facts(): ProjectFacts;
  entryOf(file: string): ModelEntry;
}

/** Gathers what changed in a project, and tells of it in batches. */
export class Announcer {
  readonly listeners = new Listeners<ProjectChange>();
  private readonly models = new Set<string>();
  private readonly toldFacts = new Map<string, string>();
  private factsMayDiffer = false;
  private timer?: NodeJS.Timeout;

  constructor(private readonly subject: Subject) {}

  modelChanged(file: string): void {
    // Whoever starts to listen asks for the whole state.
    if (this.listeners.isEmpty) return;
    this.models.add(file);
    this.timer ??= setTimeout(() => this.flush(), INTERVAL_MS).unref();
  }

  factsChanged(): void {
    this.factsMayDiffer = true;
  }

  flush({ removedModels = [], renamedModels = [] }: Pick<ProjectChange, 'removedModels' | 'renamedModels'> = {}): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const file of removedModels) this.models.delete(file);
    const models = [...this.models].map((file) => this.subject.entryOf(file));
    const facts = this.factsMayDiffer ? this.newFacts() : [];
    this.models.clear();
    this.factsMayDiffer = false;

    const change: ProjectChange = {
      ...(facts.length > 0 && { facts: Object.fromEntries(facts) }),
      ...(models.length > 0 && { models }),
      ...(removedModels.length > 0 && { removedModels }),
      ...(renamedModels.length > 0 && { renamedModels }),
    };
    if (Object.keys(change).length > 0) this.listeners.tell(change);
  }

  private newFacts(): [string, unknown][] {
    return Object.entries(this.subject.facts()).filter(([name, value]) => {
      const text = JSON.stringify(value);
      return this.toldFacts.get(name) !== text && this.toldFacts.set(name, text);
    });
  }
}
