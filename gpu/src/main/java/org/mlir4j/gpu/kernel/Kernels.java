package org.mlir4j.gpu.kernel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.LaunchOp;
import org.mlir4j.gpu.launch.Bodies;
import org.mlir4j.gpu.launch.Workgroup;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * Turns the body of a launch into a kernel with the signature that devices take: a flat buffer for
 * each memref that it uses, and then an {@code i64} for each number, offset, size and stride that
 * is not a constant.
 */
public final class Kernels {
  /** The most buffers that a kernel can have. */
  public static final int MOST_BUFFERS = 64;

  /** More numbers are passed in a buffer. */
  private static final int MOST_NUMBERS = 64;

  private final LaunchOp launch;
  private final Builder host;
  private final List<Value> buffers = new ArrayList<>();
  private final List<Value> numbers = new ArrayList<>();

  /** Builds, inside the kernel, what stands for each value from outside. */
  private final Map<Value, Function<Inside, Value>> inputs = new LinkedHashMap<>();

  private record Inside(Builder builder, List<Value> buffers, IntFunction<Value> numbers) {}

  /** Builds what the host does in place of a launch. */
  public interface Caller {
    /** The arguments are the buffers, and then any numbers that are not packed. */
    void call(Builder builder, GPUFuncOp kernel, List<Value> arguments);
  }

  private Kernels(LaunchOp launch) {
    this.launch = launch;
    host = Builder.before(launch).locateAt(launch);
  }

  /**
   * Replaces a launch whose body is {@linkplain org.mlir4j.gpu.launch.Flattening flat} by a call of
   * a new kernel.
   *
   * @param holder the table of the gpu.module that gets the kernel
   */
  public static void outline(LaunchOp launch, SymbolTable holder, Target target, Caller caller) {
    if (target == Target.SPIRV) {
      Workgroup.expandAllReduces(launch);
    }
    new Kernels(launch).outline(holder, target == Target.SPIRV, caller);
  }

  private void outline(SymbolTable holder, boolean packs, Caller caller) {
    launch.body().capturedValues().forEach(value -> inputs.put(value, pass(value)));
    Value packed = (packs && !numbers.isEmpty()) || numbers.size() > MOST_NUMBERS ? pack() : null;
    if (buffers.size() > MOST_BUFFERS) {
      throw launch.error("it needs %s buffers, and the limit is %s", buffers.size(), MOST_BUFFERS);
    }
    List<Value> arguments =
        packed != null ? buffers : Stream.concat(buffers.stream(), numbers.stream()).toList();
    Builder builder =
        new Builder(launch.context())
            .locateAt(launch)
            .insertAtEnd(holder.scope().regionAt(0).entry());
    String name =
        requireNonNull(launch.ancestor(FuncOp.class)).name().replaceAll("\\W", "_") + "_kernel";
    GPUFuncOp kernel =
        GPUFuncOp.kernel(
            builder,
            Character.isLetter(name.charAt(0)) ? name : "k" + name,
            Value.typesOf(arguments),
            function -> {
              List<Value> parameters = function.parameters();
              fill(
                  function,
                  new Inside(
                      builder,
                      parameters,
                      i ->
                          packed == null
                              ? parameters.get(buffers.size() + i)
                              : MemRef.load(
                                  builder, parameters.getLast(), Arith.constantIndex(builder, i))));
            });
    kernel.setAttribute(Workgroup.RESIDENT_BLOCKS, launch.attribute(Workgroup.RESIDENT_BLOCKS));
    kernel.detach();
    holder.insert(kernel);
    int[] threads = launch.blockSize().known();
    if (threads != null && IntStream.of(threads).allMatch(size -> size > 0)) {
      kernel.setKnownBlockSize(threads);
    }
    caller.call(host, kernel, arguments);
    if (packed != null) {
      MemRef.dealloc(host, packed);
    }
    launch.erase();
  }

  private Value pack() {
    Value packed =
        MemRef.alloc(
            host,
            flat(MemRefType.get(host.context().i64())),
            Arith.constantIndex(host, numbers.size()));
    IntStream.range(0, numbers.size())
        .forEach(i -> MemRef.store(host, numbers.get(i), packed, Arith.constantIndex(host, i)));
    buffers.add(packed);
    return packed;
  }

  private void fill(GPUFuncOp kernel, Inside inside) {
    Builder builder = inside.builder;
    List<Value> arguments = new ArrayList<>(Bodies.idsAndSizes(builder, launch));
    for (Value buffer : launch.workgroupAttributions()) {
      if (!MemRef.typeOf(buffer).hasStaticShape() || !MemRef.typeOf(buffer).hasIdentityLayout()) {
        throw launch.error(
            "its workgroup buffer of type %s needs a fixed size and no layout", buffer.type());
      }
      arguments.add(
          Linearization.shaped(builder, MemRef.typeOf(buffer), kernel::addWorkgroupAttribution));
    }
    Cloner passed = new Cloner();
    inputs.forEach((value, make) -> passed.map(value, make.apply(inside)));
    Bodies.rebind(launch.body(), passed);
    var _ = Bodies.copy(builder, launch.body(), arguments, List.of());
  }

  private static MemRefType flat(MemRefType type) {
    return type.withLayout(null).withShape(ShapedType.DYNAMIC);
  }

  private Function<Inside, Value> pass(Value value) {
    Operation source = value.definingOp();
    if (source != null && source.has(ConstantLike.class)) {
      return inside -> inside.builder.insert(source.deepCopy()).resultAt(0);
    }
    Type type = value.type();
    if (type instanceof MemRefType memref
        && memref.strided() != null
        && !(memref.elementType() instanceof BaseMemRefType)) {
      return pass(value, memref, requireNonNull(memref.strided()));
    }
    if (!(type instanceof IndexType)
        && !((type instanceof FloatType || type.isSignlessInteger())
            && type.bitWidth() <= Long.SIZE)) {
      throw launch
          .error(
              "it cannot pass a value of type %s to a device: only numbers of up to 64 bits, and strided memrefs of numbers",
              type)
          .note(value.location(), "the value is from here");
    }
    int position = numbers.size();
    numbers.add(toBits(host, value));
    return inside -> fromBits(inside.builder, type, inside.numbers.apply(position));
  }

  private Function<Inside, Value> pass(Value memref, MemRefType type, StridedLayoutAttr layout) {
    ExtractStridedMetadataOp parts = MemRef.extractStridedMetadata(host, memref);
    Index offset = Index.stated(host, layout.offset(), parts.offset());
    List<Index> sizes =
        IntStream.range(0, type.rank())
            .mapToObj(d -> Index.stated(host, type.size(d), parts.sizes().get(d)))
            .toList();
    List<Index> strides =
        IntStream.range(0, type.rank())
            .mapToObj(d -> Index.stated(host, layout.stride(d), parts.strides().get(d)))
            .toList();
    Index end =
        IntStream.range(0, type.rank())
            .mapToObj(d -> sizes.get(d).plus(-1).times(strides.get(d).max(0)))
            .reduce(offset.plus(1), Index::plus);
    int position = buffers.size();
    buffers.add(
        MemRef.reinterpretCast(
            host,
            flat(type),
            parts.baseBuffer(),
            Slice.contiguous(
                host.context(), List.of(Index.of(host, 0).number()), List.of(end.max(0).value()))));
    List<Function<Inside, FoldResult>> layoutParts =
        Stream.of(List.of(offset), sizes, strides).flatMap(List::stream).map(this::pass).toList();
    return inside -> {
      List<FoldResult> all = layoutParts.stream().map(part -> part.apply(inside)).toList();
      return MemRef.reinterpretCast(
          inside.builder,
          type,
          inside.buffers.get(position),
          new Slice(
              all.subList(0, 1),
              all.subList(1, 1 + type.rank()),
              all.subList(1 + type.rank(), all.size())));
    };
  }

  private Function<Inside, FoldResult> pass(Index number) {
    return number.isKnown() ? _ -> number.number() : pass(number.value())::apply;
  }

  private static Value toBits(Builder builder, Value value) {
    Type bits = builder.context().i64();
    if (value.type() instanceof IndexType) {
      return Arith.indexCast(builder, bits, value);
    }
    Value whole =
        value.type() instanceof FloatType
            ? Arith.bitcast(builder, builder.context().integer(value.type().bitWidth()), value)
            : value;
    return whole.type() == bits ? whole : Arith.extui(builder, bits, whole);
  }

  private static Value fromBits(Builder builder, Type type, Value bits) {
    if (type instanceof IndexType) {
      return Arith.indexCast(builder, type, bits);
    }
    Value whole =
        type.bitWidth() == Long.SIZE
            ? bits
            : Arith.trunci(builder, builder.context().integer(type.bitWidth()), bits);
    return type instanceof FloatType ? Arith.bitcast(builder, type, whole) : whole;
  }
}
