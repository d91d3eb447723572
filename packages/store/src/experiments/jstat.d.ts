// jstat ships no types.
declare module "jstat" {
  const jstat: {
    normal: { inv(p: number, mean: number, deviation: number): number };
    studentt: { inv(p: number, freedom: number): number };
    erfc(x: number): number;
  };
  export = jstat;
}
