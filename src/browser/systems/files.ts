/** Re-keys the result of `import.meta.glob` from file path to system id. */
export const bySystem = <T>(files: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path.replace(/^(\.\.\/|lib\/)+|\/.*/g, ''), file]));
