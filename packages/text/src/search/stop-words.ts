/** English words that say nothing about a text's subject. Negations are kept, because errors turn on them. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can could d did do does
  doing each for from had has have having he her here him his how i if in into is it its itself just let ll m may me might
  more most must my now of on once one only or other our out over own re s same shall she should so some such t than that
  the their them then there these they this those through to too under until up us ve very was we were what when where
  which while who whom why will with would you your`.split(/\s+/),
);
