package org.mlir4j.gpu;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/** The custom form of {@link LaunchOp}. */
final class LaunchSyntax {
  private LaunchSyntax() {}

  /** {@code (%x, %y, %z) in (%sx = %a, %sy = %b, %sz = %c)} */
  private record Level(List<Argument> ids, List<Argument> dims, Dim3 sizes) {
    static Level parse(OpParser in) {
      Type index = in.context().index();
      List<Argument> ids = in.delimited('(', () -> in.argument(index), ')');
      in.expect("in");
      List<Argument> dims = new ArrayList<>();
      List<Value> sizes =
          in.delimited(
              '(',
              () -> {
                dims.add(in.argument(index));
                in.expect('=');
                return in.resolve(in.operand(), index);
              },
              ')');
      if (ids.size() != 3 || sizes.size() != 3) {
        throw MlirException.of("each level of a launch has three ids and three sizes");
      }
      return new Level(ids, dims, Dim3.of(sizes));
    }
  }

  static void parse(OpParser in, OpState state) {
    Type token = AsyncTokenType.get(in.context());
    state.addOptionalResult(AsyncDependencies.acceptAsync(in) ? token : null);
    List<Value> dependencies = in.at('[') ? in.resolve(in.operands('[', ']'), token) : List.of();
    Level clusters = in.accept("clusters") ? Level.parse(in) : null;
    in.expect("blocks");
    Level blocks = Level.parse(in);
    in.expect("threads");
    Level threads = Level.parse(in);
    Value shared =
        in.accept("dynamic_shared_memory_size")
            ? in.resolve(in.operand(), in.context().i32())
            : null;
    LaunchingOp.addSizes(
        state,
        dependencies,
        blocks.sizes,
        threads.sizes,
        clusters == null ? null : clusters.sizes,
        shared);
    parseName(in, state, "module");
    parseName(in, state, "function");
    List<Argument> arguments = new ArrayList<>(blocks.ids);
    arguments.addAll(threads.ids);
    arguments.addAll(blocks.dims);
    arguments.addAll(threads.dims);
    if (clusters != null) {
      arguments.addAll(clusters.ids);
      arguments.addAll(clusters.dims);
    }
    List<Argument> workgroup = Attributions.parse(in, "workgroup", false);
    arguments.addAll(workgroup);
    arguments.addAll(Attributions.parse(in, "private", false));
    state.addRegion(in.region(arguments));
    in.attributes(state);
    state.setAttribute(
        HasAttributions.WORKGROUP_COUNT, IntegerAttr.get(in.context().i64(), workgroup.size()));
  }

  private static void parseName(OpParser in, OpState state, String keyword) {
    if (in.accept(keyword)) {
      in.expect('(');
      state.setAttribute(keyword, SymbolRefAttr.get(in.symbolName()));
      in.expect(')');
    }
  }

  static void print(OpPrinter out, LaunchOp launch) {
    out.print(launch.asyncToken() == null ? "" : " async");
    if (!launch.asyncDependencies().isEmpty()) {
      out.print(" [").printValues(launch.asyncDependencies()).print(']');
    }
    Dim3 cluster = launch.clusterSize();
    if (cluster != null) {
      printLevel(out.print(" clusters"), launch.clusterIds(), launch.clusterDims(), cluster);
    }
    printLevel(out.print(" blocks"), launch.blockIds(), launch.gridDims(), launch.gridSize());
    printLevel(out.print(" threads"), launch.threadIds(), launch.blockDims(), launch.blockSize());
    Value shared = launch.dynamicSharedMemorySize();
    if (shared != null) {
      out.print(" dynamic_shared_memory_size ").print(shared);
    }
    printName(out, " module(", launch.module());
    printName(out, " function(", launch.function());
    Attributions.print(out, "workgroup", launch.workgroupAttributions(), null);
    Attributions.print(out, "private", launch.privateAttributions(), null);
    out.print(' ')
        .printRegion(launch.body(), false, true)
        .printAttributes(
            launch, "operandSegmentSizes", HasAttributions.WORKGROUP_COUNT, "module", "function");
  }

  private static void printName(OpPrinter out, String opening, @Nullable SymbolRefAttr name) {
    if (name != null) {
      out.print(opening).print(name).print(')');
    }
  }

  private static void printLevel(OpPrinter out, Dim3 ids, Dim3 dims, Dim3 sizes) {
    out.print('(').printValues(ids.values()).print(") in (");
    for (Dimension axis : Dimension.values()) {
      out.print(axis == Dimension.X ? "" : ", ")
          .print(dims.get(axis))
          .print(" = ")
          .print(sizes.get(axis));
    }
    out.print(')');
  }
}
