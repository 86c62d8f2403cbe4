/** The plugin that this copy of the kit is bundled into, such as "dsh-rules". */
declare const PLUGIN_NAME: string;
/** Its npm package name. */
declare const PACKAGE_NAME: string;

declare module "*.css" {
  const text: string;
  export default text;
}
