// The package gives this entry no types. It only sets globals.
declare module "fake-indexeddb/auto";
