import { serve } from "../../ui/worker-calls.ts";
import { workOut } from "./work-out.ts";

serve(workOut);
