package org.mlir4j.linalg.shape;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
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
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** The ops that hold functions which compute the shapes of other ops' results. */
public final class Libraries {
  private Libraries() {}

  /** Shape functions, and the ops that each is for. */
  @Op(value = "shape.function_library", defaultDialect = "shape")
  public abstract static class FunctionLibraryOp extends Operation
      implements Symbol,
          SymbolScope,
          AffineScope,
          IsolatedFromAbove,
          NoRegionArguments,
          NoTerminator,
          SingleBlock {
    @Property(name = "sym_name")
    public abstract String name();

    @Property(name = "sym_visibility")
    abstract @Nullable String visibilityKeyword();

    @Property
    public abstract DictionaryAttr mapping();

    @Body
    public abstract Region body();

    @Parse
    static void parse(OpParser in, OpState state) {
      state.setAttribute("sym_name", in.symbolName());
      in.attributesWithKeyword(state);
      state.addRegion(in.region());
      in.expect("mapping");
      state.setAttribute("mapping", in.attribute());
    }

    @Override
    public void printSyntax(OpPrinter out) {
      out.print(' ').printSymbolName(symbolName());
      out.printAttributesWithKeyword(this, List.of("sym_name", "mapping"))
          .print(' ')
          .printRegion(body(), false, false)
          .print(" mapping ")
          .print(mapping());
    }
  }

  /** A shape function. */
  @Op(value = "shape.func", defaultDialect = "shape")
  public abstract static class FuncOp extends Operation
      implements FunctionLike, IsolatedFromAbove, AffineScope, AutomaticAllocationScope {
    @Property(name = "sym_name")
    public abstract String name();

    @Property(name = "function_type")
    public abstract FunctionType type();

    @Property(name = "arg_attrs")
    abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

    @Property(name = "res_attrs")
    abstract @Nullable List<DictionaryAttr> storedResultAttributes();

    @Property(name = "sym_visibility")
    abstract @Nullable String visibilityKeyword();

    @Body
    public abstract Region body();

    @Parse
    static void parse(OpParser in, OpState state) {
      FunctionSyntax.parse(in, state);
    }

    @Override
    public void printSyntax(OpPrinter out) {
      FunctionSyntax.print(out, this);
    }
  }

  /** Ends a shape function with its results. */
  @Op(value = "shape.return", parents = "shape.func")
  @Format("attr-dict ($operands^ `:` type($operands))?")
  public abstract static class ReturnOp extends Operation implements Pure, ReturnLike {
    @Operand
    public abstract OperandRange operands();
  }
}
