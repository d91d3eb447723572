// The little that rb reads of a Responses request. Whatever else it holds passes through untouched.

export interface Part {
  readonly type?: string;
  readonly text?: string;
}

export interface CommandOutput extends Part {
  readonly stdout?: string;
  readonly stderr?: string;
  readonly outcome?: { readonly type: string; readonly exit_code?: number };
}

export interface ToolEntry {
  readonly type?: string;
  readonly name?: string;
  readonly description?: string | null;
  readonly parameters?: unknown;
  /** A namespace's tools. */
  readonly tools?: readonly ToolEntry[];
}

export interface Item {
  /** A message may leave it out. */
  readonly type?: string;
  readonly id?: string;
  readonly role?: string;
  readonly status?: string;
  readonly content?: string | readonly Part[] | null;
  readonly summary?: readonly Part[];
  readonly encrypted_content?: string | null;
  readonly call_id?: string;
  readonly caller?: { readonly type?: string } | null;
  readonly name?: string;
  readonly arguments?: string;
  readonly input?: string;
  readonly action?: { readonly commands?: readonly string[] };
  readonly actions?: unknown;
  readonly operation?: unknown;
  readonly output?:
    | string
    | readonly CommandOutput[]
    | { readonly image_url?: string; readonly file_id?: string }
    | null;
  /** Those of an `additional_tools` item. */
  readonly tools?: readonly ToolEntry[];
}

export interface RequestBody {
  readonly model?: string;
  readonly instructions?: string | null;
  readonly input?: string | readonly Item[];
  readonly tools?: readonly ToolEntry[] | null;
  readonly stream?: boolean | null;
  readonly previous_response_id?: string | null;
  readonly conversation?: string | { readonly id: string } | null;
}

/** A result's text or its list of parts. A screenshot is neither. */
export const outputOf = ({ output }: Item): string | readonly CommandOutput[] =>
  typeof output === "string" || Array.isArray(output) ? output : "";
