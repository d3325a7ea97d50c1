/** A puzzle of each kind. */

import type { Source } from "../engine/protocol";

const stacked = (...lines: string[]): Source => ({ puzzle: lines.join("\n") });

export const EXAMPLES: Record<string, Source> = {
  "First steps": { puzzle: "TO + GO = OUT" },
  "The classic": { puzzle: "SEND + MORE = MONEY" },
  Difference: stacked("  COUNT", "-  COIN", "-------", "   SNUB"),
  "Doubly true": { puzzle: "FORTY + TEN + TEN = SIXTY" },
  Product: { puzzle: "TWO × TWO = THREE" },
  "Long multiplication": {
    ...stacked("    ***", "  x  **", "  -----", "   ****", "  ****", "  -----", "  *****"),
    digits: "2,3,5,7",
  },
  "Long division": stacked(
    "       GO",
    "    -----",
    "MEW)LIGHT",
    "    LMNO",
    "    ----",
    "     ENIT",
    "     HIIH",
    "     ----",
    "      LGG",
  ),
  Skeleton: stacked(
    ...["       *7***", "    --------", "***)********", "    ****", "    ----", "      ***", "      ***"],
    ...[
      "      ----",
      "      ****",
      "       ***",
      "      ----",
      "        ****",
      "        ****",
      "        ----",
    ],
  ),
  Grid: stacked(
    "ATU + IAZ = IITE",
    "  -     -      :",
    "NEG : IOG =    E",
    "----------------",
    "PAU -  NZ =  PPA",
  ),
  Fractions: { puzzle: "SIX/NINE = 2/3" },
  Powers: { puzzle: "A^B × C^A = ABCA", repeats: true },
  "Exam question": { puzzle: "TWO + TWO = FOUR; TWO is odd; R = 4; find F + O + U + R" },
  Pictures: { puzzle: "🍎🍐 + 🍐 = 🍐🍎" },
  "Base 7": { puzzle: "TO + GO = OUT", base: "7" },
  "ACA notation": { puzzle: "GREEDY / TIME = HEL; - HRTI = TMDGD; - YRIY = EREY; - EMGL = RII", aca: true },
};
