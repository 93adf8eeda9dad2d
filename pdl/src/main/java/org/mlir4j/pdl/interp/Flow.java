package org.mlir4j.pdl.interp;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.Holds;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.PdlType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Successor;

/** Functions, loops and jumps. */
public final class Flow {
  private Flow() {}

  /** The matcher, or one rewrite. */
  @Op("pdl_interp.func")
  public abstract static class FuncOp extends Operation implements FunctionLike, IsolatedFromAbove {
    @Property(name = "sym_name")
    public abstract String name();

    @Property(name = "function_type")
    public abstract FunctionType type();

    @Property(name = "arg_attrs")
    abstract @Nullable List<DictionaryAttr> storedArgumentAttributes();

    @Property(name = "res_attrs")
    abstract @Nullable List<DictionaryAttr> storedResultAttributes();

    @Body(minBlocks = 1)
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

  /** Jumps. */
  @Op("pdl_interp.branch")
  @Format("$dest attr-dict")
  public abstract static class BranchOp extends Operation implements Pure, Terminator {
    @Successor
    public abstract Block dest();
  }

  /** Ends a function. */
  @Op("pdl_interp.finalize")
  @Format("attr-dict")
  public abstract static class FinalizeOp extends Operation implements Pure, Terminator {}

  /** Goes on to the next member of the enclosing loop's range. */
  @Op(value = "pdl_interp.continue", parents = "pdl_interp.foreach")
  @Format("attr-dict")
  public abstract static class ContinueOp extends Operation implements Pure, Terminator {}

  /** Runs its region for each member of a range, and then jumps. */
  @Op("pdl_interp.foreach")
  public abstract static class ForEachOp extends Operation implements Terminator {
    @Operand(Holds.Range.class)
    public abstract Value values();

    @Body(minBlocks = 1)
    public abstract Region region();

    @Successor
    public abstract Block successor();

    @Override
    protected void verifySelf() {
      Type element = EntityKind.of(values()).element().type(context());
      if (!region().entry().argumentTypes().equals(List.of(element))) {
        throw error("its region must take one argument, of type %s", element);
      }
    }

    @Parse
    static void parse(OpParser in, OpState state) {
      Argument member = in.argument();
      in.expect("in");
      state.addOperand(in.resolve(in.operand(), Pdl.rangeType(in.context(), member.type())));
      state.addRegion(in.region(List.of(member)));
      in.attributes(state);
      in.expect("->");
      state.addSuccessor(in.successor());
    }

    @Override
    public void printSyntax(OpPrinter out) {
      Value member = region().entry().argument(0);
      out.print(' ')
          .print(member)
          .print(" : ")
          .print(member.type())
          .print(" in ")
          .print(values())
          .print(' ');
      out.printRegion(region(), false, true).printAttributes(this).print(" -> ").print(successor());
    }
  }

  /** Notes that a pattern matches, with the arguments for its rewrite, and then jumps. */
  @Op("pdl_interp.record_match")
  @Format(
      "$rewriter (`(` $inputs^ `:` type($inputs) `)`)? `:` `benefit` `(` $benefit `)` `,` (`generatedOps` `(` $generatedOps^ `)` `,`)? `loc` `(` `[` $matchedOps `]` `)` (`,` `root` `(` $rootKind^ `)`)? attr-dict `->` $dest")
  public abstract static class RecordMatchOp extends Operation implements Terminator {
    @Operand(PdlType.class)
    public abstract OperandRange inputs();

    @Operand(Holds.AnOp.class)
    public abstract OperandRange matchedOps();

    @Property
    public abstract SymbolRefAttr rewriter();

    @Property
    public abstract @Nullable String rootKind();

    @Property
    public abstract @Nullable List<String> generatedOps();

    @Property(Holds.Benefit.class)
    public abstract int benefit();

    @Successor
    public abstract Block dest();
  }
}
