export interface WebOptions {
  readonly port: number;
  /** The folder that holds the page's files. */
  readonly folder: string;
  /** An origin, such as `https://arcade.example.org`. */
  readonly publicUrl?: string;
  /** The names of two PEM files. */
  readonly tls?: { readonly cert: string; readonly key: string };
  /** The address of the one proxy whose `X-Forwarded-` headers are believed. */
  readonly trustProxy?: string;
}
