/** Works a result out once for each object, and keeps it for as long as that object lives. */
export function remembered<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key) as Result;
    if (result === undefined && !results.has(key)) results.set(key, (result = compute(key)));
    return result;
  };
}
