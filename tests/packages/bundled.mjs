// The JavaScript package from the sources and the build, without installing it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "../../bindings/js/package/bundle.mjs";
import { build, scratch } from "../support/nonet.mjs";

export function bundleTo(file) {
  bundle(join(build, "parts/bindings/js"), file);
  return file;
}

export const bundled = () => import(pathToFileURL(bundleTo(join(scratch(), "nonet.mjs"))));
