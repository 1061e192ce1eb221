// The package's version, which the build writes into the bundle.
declare const VERSION: string;
