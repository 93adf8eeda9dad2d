package org.mlir4j.ir.text;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * Is told what stands where by {@link FileParser#observe}. Offsets count bytes. A text that is read
 * again after an error is reported again.
 */
public interface ReadObserver {
  /** What {@link #enterRegion} returns to have a region read, and the offset of no definition. */
  int NONE = -1;

  /** An op starts here, with its results. */
  void enterOp(int start);

  /** The name of the current op stands here. */
  void opName(int start, int end, OpDefinition definition);

  /** The current op ends here, and so do its open regions. It is null if it could not be read. */
  void leaveOp(int end, @Nullable Operation op);

  /**
   * A region's brace stands here. To skip the region, which then holds one block without ops,
   * return the offset of its closing brace.
   */
  int enterRegion(int open);

  /** The current region's closing brace stands here. */
  void leaveRegion(int close);

  /**
   * A name with its sigil is defined here, and can be used from an offset on.
   *
   * @param subject the first value that it names, a block, a type or an attribute; null if its
   *     definition could not be read
   */
  void define(int start, int end, int usableFrom, @Nullable Object subject);

  /** The name of a block or an alias is used here. */
  void use(int start, int end);

  /** The name of a value is used here. It is defined at an offset, or not yet. */
  void useValue(int start, int end, int definition);

  /** A symbol's name stands here, which may define it or refer to it. */
  void symbol(int start, int end, StringAttr name);

  /** Reading goes on after this error, if this method returns true. */
  boolean error(MlirException error);
}
