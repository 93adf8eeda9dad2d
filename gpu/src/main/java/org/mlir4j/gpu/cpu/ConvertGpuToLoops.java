package org.mlir4j.gpu.cpu;

import java.util.Set;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.gpu.AddressSpace;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.PrintfOp;
import org.mlir4j.gpu.launch.Flattening;
import org.mlir4j.gpu.launch.Launches;
import org.mlir4j.gpu.launch.Retyping;
import org.mlir4j.gpu.launch.Workgroup;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Runs kernels on the host: blocks in a parallel loop, and the threads of a block in turns from
 * barrier to barrier.
 */
@PassDef(value = "convert-gpu-to-loops", on = "builtin.module")
public record ConvertGpuToLoops() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op.definition().dialectName().equals("gpu");
  }

  @Override
  public Set<String> produces() {
    return Set.of("func", "arith", "cf", "scf", "memref", "affine", "linalg");
  }

  @Override
  public void run(Operation module, PassContext context) {
    Launches.normalize(module);
    Flattening.run(module, false);
    SymbolTables symbols = new SymbolTables();
    for (LaunchOp launch : module.findAll(LaunchOp.class)) {
      Workgroup.expandAllReduces(launch);
      Subgroups.expand(launch);
      launch.findAll(PrintfOp.class).forEach(print -> Printf.lower(print, symbols));
    }
    Retyping.run(
        module,
        type ->
            AddressSpace.of(type) == null
                ? type
                : type instanceof MemRefType ranked
                    ? ranked.withMemorySpace(null)
                    : UnrankedMemRefType.get(type.elementOrSelf(), null));
    module
        .findAll(LaunchOp.class)
        .forEach(launch -> new BlockLoops(launch, new Outlining(symbols)).build());
  }
}
