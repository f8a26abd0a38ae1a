/** The cases to run. The `slow` ones repeat another's steps, and would take the tests past fifteen minutes, so they need `DEPTH=2`. */
export function casesOf<T extends string>(all: T[], slow: T[]) {
  return Number(process.env.DEPTH) > 1 ? all : all.filter((one) => !slow.includes(one));
}
