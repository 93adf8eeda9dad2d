package org.mlir4j.gpu.kernel;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.AtomicRMWOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.launch.Bodies;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.Rewriter;

/** The atomic ops that Vulkan lacks, as loops around a compare-and-swap of integers. */
final class AtomicLoops {
  private AtomicLoops() {}

  /** The kernels must reach their buffers without views. */
  static void expand(GPUModuleOp module) {
    List<Operation> lacking =
        module.findAll(Operation.class).stream()
            .filter(op ->
                op instanceof GenericAtomicRMWOp
                    || (op instanceof AtomicRMWOp plain
                        && (plain.resultAt(0).type() instanceof FloatType
                            || plain.kind() == AtomicRMWKind.MULI)))
            .toList();
    List<Value> buffers = lacking.stream().map(AtomicLoops::bufferOf).distinct().toList();
    for (Value buffer : buffers) {
      if (buffer.type().elementOrSelf() instanceof FloatType) {
        holdBits(buffer);
      }
    }
    lacking.forEach(AtomicLoops::expand);
    module
        .findAll(GPUFuncOp.class)
        .forEach(kernel ->
            kernel.setSignature(
                FunctionType.get(module.context(), Value.typesOf(kernel.parameters()), List.of())));
  }

  private static Value bufferOf(Operation atomic) {
    return atomic.operandAt(atomic instanceof AtomicRMWOp ? 1 : 0);
  }

  private static void holdBits(Value buffer) {
    Type real = buffer.type().elementOrSelf();
    Type bits = buffer.context().integer(real.bitWidth());
    buffer.setType(buffer.type().withElementType(bits));
    for (Operation op : buffer.users()) {
      Builder builder = Builder.before(op).locateAt(op);
      if (op instanceof StoreOp) {
        op.useAt(0).set(as(builder, bits, op.operandAt(0)));
      } else if (op instanceof LoadOp load) {
        new Rewriter(op.context())
            .replace(op, as(builder, real, MemRef.load(builder, buffer, load.indices())));
      } else if (!(op instanceof AtomicRMWOp || op instanceof GenericAtomicRMWOp)) {
        throw op.error(
            "on Vulkan, a buffer with atomic ops on floats can only be loaded from and stored to");
      }
    }
  }

  private static Value as(Builder builder, Type type, Value value) {
    return value.type() == type ? value : Arith.bitcast(builder, type, value);
  }

  /** atomic f(m[i]) → do { old = m[i] } while (!swap(m[i], old, f(old))) */
  private static void expand(Operation op) {
    Builder builder = Builder.before(op).locateAt(op);
    Value buffer = bufferOf(op);
    Type type = op.resultAt(0).type();
    Type bits = buffer.type().elementOrSelf();
    List<Value> indices =
        List.copyOf(
            op instanceof AtomicRMWOp plain
                ? plain.indices()
                : ((GenericAtomicRMWOp) op).indices());
    Value last =
        Scf.whileLoop(
                builder,
                List.of(MemRef.load(builder, buffer, indices)),
                (_, guess) -> {
                  Value expected = guess.getFirst();
                  Value old = as(builder, type, expected);
                  Value next =
                      as(
                          builder,
                          bits,
                          op instanceof AtomicRMWOp plain
                              ? plain.kind().combine(builder, old, plain.value())
                              : Bodies.copy(builder, op.regionAt(0), List.of(old), List.of(type))
                                  .getFirst());
                  GenericAtomicRMWOp swap = MemRef.genericAtomicRmw(builder, buffer, indices);
                  builder.addBlock(
                      swap.regionAt(0),
                      List.of(bits),
                      found ->
                          MemRef.atomicYield(
                              builder,
                              Arith.select(
                                  builder,
                                  Arith.cmpi(builder, CmpIPredicate.EQ, found.getFirst(), expected),
                                  next,
                                  found.getFirst())));
                  return new Scf.Decision(
                      Arith.cmpi(builder, CmpIPredicate.NE, swap.resultAt(0), expected),
                      swap.allResults());
                },
                (_, found) -> found)
            .getFirst();
    new Rewriter(op.context()).replace(op, as(builder, type, last));
  }
}
