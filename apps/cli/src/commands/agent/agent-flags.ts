import type { RlmToolsOptions } from "@rb/rlm";
import type { ModelOptions } from "../../models/model-options.js";

export interface AgentFlags extends ModelOptions, Pick<RlmToolsOptions, "toolProfile"> {
  readonly message?: string;
  readonly resume?: string | true;
  readonly autoApprove?: boolean;
  readonly shellAllowList?: string;
  readonly subQueryModel?: string;
  readonly maxCalls: number;
  readonly maxCost?: number;
  readonly finishCheck?: boolean;
  readonly threads?: string;
  readonly json?: boolean;
}
