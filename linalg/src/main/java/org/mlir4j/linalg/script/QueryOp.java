package org.mlir4j.linalg.script;

/** A step that gives handles, and neither changes the payload nor consumes an operand. */
public abstract class QueryOp extends ScriptOp implements Applicable {
  @Override
  public final boolean changesPayload() {
    return false;
  }
}
