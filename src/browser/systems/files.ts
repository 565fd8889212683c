/** Takes what `import.meta.glob` finds in the systems' folders, and lists it by system id. */
export const bySystem = <T>(files: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path.replace(/^(\.\.\/|lib\/)+|\/.*/g, ''), file]));
