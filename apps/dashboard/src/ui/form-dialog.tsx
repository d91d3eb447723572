import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useChange } from "../api/query-client.js";
import { Problem } from "./loaded.js";
import { useAddress } from "./use-address.js";

interface FormDialogProps {
  /** The wording of the button that opens it. */
  opener: string;
  title: string;
  method: "post" | "patch" | "delete";
  path: string;
  /** The request's body, from the form's fields. */
  bodyOf?: (field: (name: string) => string) => object;
  onDone?: () => void;
  children: ReactNode;
}

/** A button that opens a form, which makes one request. What was typed stays when the request fails. */
export function FormDialog({ opener, title, method, path, bodyOf, onDone, children }: FormDialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [open, setOpen] = useState(false);
  const close = () => dialog.current?.close();
  const change = useChange(method, path, useAddress().scope, () => {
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
          setOpen(true);
        }}
      >
        {opener}
      </button>
      {open && (
        <dialog ref={dialog} aria-labelledby={titleId} onClose={() => setOpen(false)}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              const fields = new FormData(event.currentTarget);
              change.mutate(bodyOf?.((name) => String(fields.get(name) ?? "")));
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

export function DeleteButton({ noun, path, onDone }: { noun: string; path: string; onDone?: () => void }) {
  return (
    <FormDialog opener="Delete" title={`Delete this ${noun}?`} method="delete" path={path} onDone={onDone}>
      <p>This cannot be undone.</p>
    </FormDialog>
  );
}
