package org.mlir4j.dialects.func;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A named function. One without a body is defined elsewhere. */
@Op(value = "func.func", defaultDialect = "func")
public abstract class FuncOp extends Operation
    implements FunctionLike, IsolatedFromAbove, AffineScope, AutomaticAllocationScope {
  @Property(name = "sym_name")
  public abstract String name();

  @Property(name = "function_type")
  public abstract FunctionType type();

  @Property(name = "sym_visibility")
  abstract @Nullable String visibilityKeyword();

  @Property(name = "arg_attrs")
  abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

  @Property(name = "res_attrs")
  abstract @Nullable List<DictionaryAttr> storedResultAttributes();

  @Property(name = "no_inline")
  public abstract boolean noInline();

  @Body
  public abstract Region body();

  @Override
  public final FunctionType signature() {
    return type();
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    FunctionSyntax.parse(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    FunctionSyntax.print(out, this);
  }

  /** The ops that leave the function. */
  public final List<ReturnOp> returns() {
    List<ReturnOp> exits = new ArrayList<>(1);
    for (Block block : body()) {
      if (block.lastOp() instanceof ReturnOp exit) {
        exits.add(exit);
      }
    }
    return exits;
  }
}
