/** What a user must answer before a server lets them in. `of` is the host, the account or the key file. */
export type SignInQuestion =
  | { kind: 'hostKey'; of: string; type: string; fingerprint: string }
  | { kind: 'password' | 'passphrase'; of: string; wasWrong: boolean };

/** A host's key is accepted by its fingerprint. */
export interface SignInAnswer {
  kind: SignInQuestion['kind'];
  value: string;
}
