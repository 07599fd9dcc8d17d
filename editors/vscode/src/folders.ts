// Where a pack's files lie. The extension must know this before it starts the server. A test holds it to `init`'s list.

export const OUR_FOLDERS =
  /\/data\/[^/]+\/(dialogue_(line|pool|frame|voice)|conversation_(move|pair|subject|encounter)|tags\/conversation_subject|extended_buildings|hangout_venue|relationship_descriptor)\/.+\.json$/;

/** Projects of other kinds have such folders too. The first group is the pack's folder. */
export const COMMON_FOLDERS = /^(.*)\/data\/[^/]+\/(conversation|culture|lang)\/.+\.json$/;
