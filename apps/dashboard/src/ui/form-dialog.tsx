import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Params } from "../api/api.js";
import { useChange } from "../api/query-client.js";
import { Problem } from "./loaded.js";

export type Fields = Readonly<Partial<Record<string, string>>>;

interface FormDialogProps {
  /** The wording of the button that opens it. */
  opener: string;
  title: string;
  method: "post" | "patch" | "delete";
  path: string;
  /** Whose data it changes. */
  scope: Params;
  /** The request's body, from the form's fields. A `patch` gets only those that were changed, so that it undoes no one's work. */
  bodyOf?: (fields: Fields) => object;
  onDone?: () => void;
  children: ReactNode;
}

/** A button that opens a form, which makes one request. What was typed stays when the request fails. */
export function FormDialog({ opener, title, method, path, scope, bodyOf, onDone, children }: FormDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const touched = useRef(new Set<string>());
  const titleId = useId();
  const [open, setOpen] = useState(false);
  const close = () => dialog.current?.close();
  const change = useChange(method, path, scope, () => {
    close();
    onDone?.();
  });
  useEffect(() => {
    if (open) dialog.current?.showModal();
  }, [open]);
  return (
    <>
      <button
        type="button"
        onClick={() => {
          change.reset();
          touched.current.clear();
          setOpen(true);
        }}
      >
        {opener}
      </button>
      {open && (
        <dialog ref={dialog} aria-labelledby={titleId} onClose={() => setOpen(false)}>
          <form
            onInput={(event) => touched.current.add((event.target as HTMLInputElement).name)}
            onSubmit={(event) => {
              event.preventDefault();
              const fields = [...new FormData(event.currentTarget)].filter(
                ([name]) => method !== "patch" || touched.current.has(name),
              );
              change.mutate(bodyOf?.(Object.fromEntries(fields) as Fields));
            }}
          >
            <h2 id={titleId}>{title}</h2>
            {children}
            {change.error && <Problem error={change.error} />}
            <div className="actions">
              <button type="button" onClick={close}>
                Cancel
              </button>
              <button type="submit" className={method === "delete" ? "danger" : "primary"} disabled={change.isPending}>
                {method === "delete" ? "Delete" : "Save"}
              </button>
            </div>
          </form>
        </dialog>
      )}
    </>
  );
}

export function DeleteButton({
  noun,
  ...request
}: { noun: string } & Pick<FormDialogProps, "path" | "scope" | "onDone">) {
  return (
    <FormDialog opener="Delete" title={`Delete this ${noun}?`} method="delete" {...request}>
      <p>This cannot be undone.</p>
    </FormDialog>
  );
}
