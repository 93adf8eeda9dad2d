package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;

/** A node in the tree of source types that type-based alias analysis uses. */
public abstract class TbaaNodeAttr extends DialectAttribute {}
