package org.mlir4j.gpu.spirv.op;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.AddressingModel;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.LinkageAttributesAttr;
import org.mlir4j.gpu.spirv.attribute.LinkageType;
import org.mlir4j.gpu.spirv.attribute.MemoryModel;
import org.mlir4j.gpu.spirv.attribute.VerCapExtAttr;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.OptionalSymbol;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** What becomes one SPIR-V binary. */
@Op("spirv.module")
public abstract class SpirvModuleOp extends SpirvOp
    implements IsolatedFromAbove,
        NoRegionArguments,
        NoTerminator,
        SingleBlock,
        SymbolScope,
        OptionalSymbol {
  @Property(name = "addressing_model")
  public abstract AddressingModel addressingModel();

  @Property(name = "memory_model")
  public abstract MemoryModel memoryModel();

  @Property(name = "vce_triple")
  public abstract @Nullable VerCapExtAttr vceTriple();

  @Property(name = "sym_name")
  public abstract @Nullable String name();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** Sets {@link #vceTriple()}. */
  public abstract void setVceTriple(@Nullable VerCapExtAttr vceTriple);

  /** The block of its ops. */
  public Block body() {
    return region().entry();
  }

  @Override
  protected void completeSelf() {
    if (region().isEmpty()) {
      region().addBlock();
    }
  }

  @Override
  protected void verifyRegions() {
    SymbolTable symbols = new SymbolTable(this);
    Set<List<Object>> entries = new HashSet<>();
    for (Operation op : body()) {
      requireOwn(op);
      if (op instanceof EntryPointOp entry) {
        entry.verifyNames(symbols);
        if (!entries.add(List.of(entry.fn(), entry.executionModel()))) {
          throw entry.error("%s is already such an entry point", entry.fn());
        }
      } else if (op instanceof SpirvFuncOp function) {
        LinkageAttributesAttr linkage = function.linkageAttributes();
        if (function.isDeclaration()
            && (linkage == null || linkage.linkageType() != LinkageType.IMPORT)) {
          throw op.error("a function without a body must have Import linkage");
        }
        for (Block block : function.body()) {
          for (Operation inner = block.firstOp(); inner != null; inner = inner.nextOp()) {
            requireOwn(inner);
          }
        }
      }
    }
  }

  private static void requireOwn(Operation op) {
    if (!(op instanceof SpirvOp)) {
      throw op.error("a spirv.module can hold only ops of the spirv dialect");
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    if (in.at('@')) {
      state.setAttribute("sym_name", in.symbolName());
    }
    state
        .setProperty("addressing_model", Enumerants.parse(in, AddressingModel.class))
        .setProperty("memory_model", Enumerants.parse(in, MemoryModel.class));
    if (in.accept("requires")) {
      state.setAttribute("vce_triple", in.attribute());
    }
    in.attributesWithKeyword(state);
    state.addRegion(in.region());
    state.complete();
  }

  @Override
  public void printSyntax(OpPrinter out) {
    if (name() != null) {
      out.print(' ').printSymbolName(symbolName());
    }
    out.print(" " + addressingModel() + " " + memoryModel());
    VerCapExtAttr triple = vceTriple();
    if (triple != null) {
      out.print(" requires ").print(triple);
    }
    out.printAttributesWithKeyword(
            this, List.of("sym_name", "addressing_model", "memory_model", "vce_triple"))
        .print(' ')
        .printRegion(region(), true, true);
  }
}
