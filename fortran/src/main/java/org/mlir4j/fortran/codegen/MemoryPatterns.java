package org.mlir4j.fortran.codegen;

import static java.util.Objects.requireNonNull;

import org.mlir4j.fortran.AccessOp;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.AllocMemOp;
import org.mlir4j.fortran.AllocaOp;
import org.mlir4j.fortran.CopyOp;
import org.mlir4j.fortran.FreeMemOp;
import org.mlir4j.fortran.LoadOp;
import org.mlir4j.fortran.PrefetchOp;
import org.mlir4j.fortran.StoreOp;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.conversion.RuntimeSymbols;
import org.mlir4j.llvm.intrinsic.MemcpyOp;

/** Lowers the ops that allocate, read and write memory. */
final class MemoryPatterns {
  private MemoryPatterns() {}

  static void add(Patterns patterns) {
    RuntimeSymbols runtime = patterns.lowering().runtime();
    patterns
        .value(AllocaOp.class, MemoryPatterns::onStack)
        .value(AllocMemOp.class, (code, op) -> onHeap(code, op, runtime))
        .effect(
            FreeMemOp.class,
            (code, op) -> runtime.call(code.rewriter(), "free", code.get(op.heapref())))
        .value(LoadOp.class, MemoryPatterns::load)
        .effect(StoreOp.class, MemoryPatterns::store)
        .effect(CopyOp.class, MemoryPatterns::copy)
        .effect(
            PrefetchOp.class,
            (code, op) ->
                Llvm.intrPrefetch(
                    code.rewriter(),
                    code.get(op.memref()),
                    op.isForWriting() ? 1 : 0,
                    op.localityHint(),
                    op.isData() ? 1 : 0))
        .value(
            AddrOfOp.class,
            (code, op) -> Llvm.mlirAddressof(code.rewriter(), code.pointer(), op.symbol()));
  }

  /** The product of the extents that the type gives, but that its llvm type lacks. */
  private static long scale(Type type) {
    long scale = 1;
    if (type instanceof SequenceType array) {
      for (int i = Layouts.constantRows(array); i < array.rank(); i++) {
        scale *= array.extent(i) == ShapedType.DYNAMIC ? 1 : array.extent(i);
      }
    }
    return scale;
  }

  private static Value product(Emission code, Value a, Value b) {
    return a.constant() != null && b.constant() == null ? code.mul(b, a) : code.mul(a, b);
  }

  private static Value onStack(Emission code, AllocaOp op) {
    Type type = op.allocatedType();
    Type element = code.layouts().of(type);
    Value count = null;
    if (type instanceof RecordType record && !op.typeparams().isEmpty()) {
      count = LengthParameters.call(code, op, record.name() + "P.mem.size", code.context().i64());
      element = code.i8();
    } else if (FirTypes.hasDynamicLength(FirTypes.scalar(type)) && !op.typeparams().isEmpty()) {
      count = code.wide(op.typeparams().getFirst());
    }
    if (scale(type) != 1) {
      count = product(code, count == null ? code.i64(1) : count, code.i64(scale(type)));
    }
    for (Value extent : op.shape()) {
      count = product(code, count == null ? code.i64(1) : count, code.wide(extent));
    }
    Type allocated = element;
    Value fixed = count;
    Value address =
        fixed != null && fixed.constant() == null
            ? Llvm.alloca(code.rewriter(), code.pointer(), fixed, allocated)
            : code.once(() ->
                Llvm.alloca(
                    code.rewriter(),
                    code.pointer(),
                    fixed == null
                        ? Llvm.constantInt(code.rewriter(), code.context().i64(), 1)
                        : Llvm.mlirConstant(
                            code.rewriter(), fixed.type(), requireNonNull(fixed.constant())),
                    allocated));
    Operation lowered = requireNonNull(address.definingOp());
    lowered.setAttribute("bindc_name", op.attribute("bindc_name"));
    lowered.setAttribute("pinned", op.attribute("pinned"));
    return address;
  }

  /** An empty array still gets an address that is not null, which says that it is allocated. */
  private static Value onHeap(Emission code, AllocMemOp op, RuntimeSymbols runtime) {
    Type type = op.allocatedType();
    if (FirTypes.scalar(type) instanceof RecordType && !op.typeparams().isEmpty()) {
      throw op.error("derived types with length parameters cannot be lowered");
    }
    Value size = code.i64(code.layouts().size(code.layouts().of(type)));
    if (scale(type) != 1) {
      size = code.mul(size, code.i64(scale(type)));
    }
    for (Value factor :
        FirTypes.hasDynamicLength(FirTypes.scalar(type)) ? op.allOperands() : op.shape()) {
      size = code.mul(size, code.wide(factor));
    }
    Value address =
        runtime.allocate(code.rewriter(), "malloc", code.atLeast(size, code.i64(0), code.i64(1)));
    Operation call = requireNonNull(address.definingOp());
    op.allAttributes().stream()
        .filter(entry -> !entry.name().value().equals("operandSegmentSizes"))
        .forEach(entry -> call.setAttribute(entry.name().value(), entry.value()));
    return address;
  }

  private static void annotate(AccessOp op, Operation lowered) {
    if (op.tbaa() != null) {
      lowered.setAttribute("tbaa", op.attribute("tbaa"));
    }
    if (op.accessGroups() != null) {
      lowered.setAttribute("access_groups", op.attribute("accessGroups"));
    }
    if (!(lowered instanceof MemcpyOp)) {
      if (op.nontemporal()) {
        lowered.setAttribute("nontemporal", UnitAttr.get(op.context()));
      }
      if (FirTypes.isVolatile(op.memref().type())) {
        lowered.setAttribute("volatile_", UnitAttr.get(op.context()));
      }
    }
  }

  private static Value load(Emission code, LoadOp op) {
    if (op.res().type() instanceof BaseBoxType type) {
      Value copy = code.room(code.layouts().descriptor(type));
      copyDescriptor(code, op, copy, Descriptor.of(code, op.memref()));
      return copy;
    }
    Value value =
        Llvm.load(code.rewriter(), code.layouts().of(op.res().type()), code.get(op.memref()));
    annotate(op, requireNonNull(value.definingOp()));
    return value;
  }

  private static void store(Emission code, StoreOp op) {
    if (op.value().type() instanceof BaseBoxType) {
      copyDescriptor(code, op, code.get(op.memref()), Descriptor.of(code, op.value()));
    } else {
      annotate(op, Llvm.store(code.rewriter(), code.get(op.value()), code.get(op.memref())));
    }
  }

  private static void copyDescriptor(Emission code, AccessOp op, Value target, Descriptor source) {
    annotate(
        op,
        Llvm.intrMemcpy(
            code.rewriter(),
            target,
            FirTypes.isVolatile(op.memref().type()),
            source.value(),
            source.size()));
  }

  private static void copy(Emission code, CopyOp op) {
    Value size =
        code.i64(
            code.layouts().size(code.layouts().of(FirTypes.pointeeOrSelf(op.source().type()))));
    boolean isVolatile =
        FirTypes.isVolatile(op.source().type()) || FirTypes.isVolatile(op.destination().type());
    if (op.noOverlap()) {
      Llvm.intrMemcpy(
          code.rewriter(), code.get(op.destination()), isVolatile, code.get(op.source()), size);
    } else {
      Llvm.intrMemmove(
          code.rewriter(), code.get(op.destination()), isVolatile, code.get(op.source()), size);
    }
  }
}
