import { useEffect } from "react";
import { useLocation } from "react-router";
import { searchParamsOf } from "../api/api.js";
import { useAddress } from "../ui/use-address.js";

const STORAGE_NAME = "rb.scope";
/** Their addresses name the owner of the one thing that they show, which is no choice of the user's. */
const PAGES_OF_ONE_THING = ["/run", "/experiments/report"];

/** The organisation and project that the user chose, as the `search` of a link that keeps them. */
export function useChosenScope(): { search: string; canChoose: boolean } {
  const canChoose = !PAGES_OF_ONE_THING.includes(useLocation().pathname);
  const inAddress = searchParamsOf(useAddress().scope).toString();
  useEffect(() => {
    if (canChoose) sessionStorage.setItem(STORAGE_NAME, inAddress);
  }, [canChoose, inAddress]);
  return { search: canChoose ? inAddress : (sessionStorage.getItem(STORAGE_NAME) ?? ""), canChoose };
}
