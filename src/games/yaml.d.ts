declare module "*.yaml" {
  const fields: import("../engine/json.ts").JsonObject;
  export default fields;
}
