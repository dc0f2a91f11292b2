/** A name or an IPv4 address, with a port if it is not the one that the server listens on. */
export const PUBLIC_HOST = /^(\w[\w.-]{0,99})(?::([1-9]\d{0,4}))?$/;
