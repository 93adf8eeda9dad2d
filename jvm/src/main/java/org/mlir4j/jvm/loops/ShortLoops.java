package org.mlir4j.jvm.loops;

import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.Llvm;

/**
 * Writes out the iterations of llvm loops that run only a few times. The JIT then finds that the
 * loop is over.
 */
public final class ShortLoops {
  private static final int MOST_TRIPS = 4;
  private static final int MOST_OPS = 128;

  private ShortLoops() {}

  /** Changes the functions of a module. */
  public static void run(ModuleOp module) {
    CountedLoop.forEach(
        module,
        loop -> {
          Long trips = loop.constantTrips();
          if (trips != null
              && trips > 0
              && trips <= MOST_TRIPS
              && trips * loop.cycle().ops().size() <= MOST_OPS) {
            peel(loop.cycle(), trips);
          }
        });
  }

  private static void peel(Cycle cycle, long trips) {
    Block entrance = cycle.addEntrance();
    Builder builder = Builder.atEnd(entrance).locateAt(cycle.exit());
    List<Value> arguments = cycle.header().arguments();
    List<Value> carried = entrance.arguments();
    for (int i = 0; i < trips; i++) {
      Cloner copies = new Cloner().map(arguments, carried);
      cycle.ops().forEach(op -> builder.clone(op, copies));
      carried = arguments.stream().map(cycle::next).map(copies::get).toList();
    }
    Llvm.br(builder, cycle.header(), carried);
  }
}
