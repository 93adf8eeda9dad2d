package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;

/** Puts the parts of a module in the order of LLVM IR. */
final class ModuleWriter {
  private final ModuleOp module;
  private final Symbols symbols;
  private final Metadata metadata = new Metadata();
  private final List<LLVMFuncOp> functions = new ArrayList<>();
  private final List<Operation> others = new ArrayList<>();

  ModuleWriter(ModuleOp module, boolean isExclusive) {
    this.module = module;
    symbols = new Symbols(module, isExclusive);
  }

  List<Text> write() {
    for (Operation op : module.regionAt(0).entry()) {
      if (op instanceof LLVMFuncOp function) {
        functions.add(function);
      } else if (!op.has(CompiledApart.class)) {
        others.add(op);
      }
    }
    Section head = new Section(symbols, metadata);
    try {
      writeTarget(head.out);
    } catch (MlirException e) {
      throw e.orAt(module.location());
    }
    List<Section> sections = new ArrayList<>();
    Section globals = new Section(symbols, metadata);
    new Globals(globals).write(others);
    sections.add(globals);
    sections.addAll(Parallel.inRuns(module.context(), functions.size(), this::writeFunctions));

    List<Text> texts = new ArrayList<>(List.of(head.out));
    Section tail = new Section(symbols, metadata);
    for (Section section : sections) {
      section.out.fill();
      texts.add(section.out);
      head.types.include(section.types);
      section.intrinsics.forEach(tail::declare);
    }
    head.types.define(head.out);
    head.out.fill();
    tail.intrinsics.forEach((name, declaration) -> {
      if (!declaration.isEmpty()
          && symbols.lookUp(SymbolRefAttr.get(module.context(), name)) == null) {
        tail.out.put('\n').put(declaration).put('\n');
      }
    });
    metadata.write(tail.out, new ModuleMetadata(metadata).of(module, others));
    tail.out.fill();
    texts.add(tail.out);
    return texts;
  }

  private Section writeFunctions(int from, int to) {
    Section section = new Section(symbols, metadata);
    for (int i = from; i < to; i++) {
      try {
        new FunctionWriter(section, functions.get(i)).write();
      } catch (MlirException e) {
        throw e.orAt(functions.get(i).location());
      }
    }
    return section;
  }

  private void writeTarget(Text out) {
    out.put("; ModuleID = 'LLVMDialectModule'\nsource_filename = \"LLVMDialectModule\"\n");
    String layout =
        module.attribute(Llvm.DATA_LAYOUT) instanceof StringAttr text
            ? text.value()
            : module.attribute(Dlti.DATA_LAYOUT) instanceof DataLayoutSpecAttr spec
                ? LayoutText.of(spec)
                : "";
    if (!layout.isEmpty()) {
      out.put("target datalayout = ").put(Quoting.string(layout)).put('\n');
    }
    if (module.attribute(Llvm.TARGET_TRIPLE) instanceof StringAttr triple) {
      out.put("target triple = ").put(Quoting.string(triple)).put('\n');
    }
    Attribute assembly = module.attribute("llvm.module_asm");
    if (assembly != null) {
      if (!(assembly instanceof ArrayAttr lines
          && lines.elements().stream().allMatch(StringAttr.class::isInstance))) {
        throw MlirException.of("'llvm.module_asm' must be a list of strings");
      }
      lines
          .elements()
          .forEach(line -> out.put("module asm ").put(Quoting.string((StringAttr) line)).put('\n'));
    }
  }
}
