// The build puts these in: see scripts/bundle.ts.

/** The version in package.json. */
declare const VERSION: string;

/** The sidebar's bundle, gzipped and in URL-safe base64. */
declare const SIDEBAR_SCRIPT: string;
