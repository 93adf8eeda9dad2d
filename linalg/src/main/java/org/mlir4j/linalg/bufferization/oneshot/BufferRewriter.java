package org.mlir4j.linalg.bufferization.oneshot;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.ToBufferOp;
import org.mlir4j.linalg.bufferization.ToTensorOp;

/**
 * A builder that knows the buffer of each tensor, and replaces ops on tensors. Until all ops are
 * replaced, a {@code to_tensor} stands for each converted value.
 */
public final class BufferRewriter extends Builder {
  private final TensorFlow flow;
  private final Map<Operation, Value> originals;
  private final @Nullable BaseMemRefType[] types;
  private final List<ToBufferOp> borders = new ArrayList<>();
  private final List<Operation> standIns = new ArrayList<>();
  private final List<Constants.Request> constants = new ArrayList<>();
  private boolean missedType;

  BufferRewriter(TensorFlow flow, Map<Operation, Value> originals) {
    super(flow.root.context());
    this.flow = flow;
    this.originals = originals;
    types = new BaseMemRefType[flow.tensors.size()];
  }

  /** The options of the pass. */
  public OneShotBufferize options() {
    return flow.options();
  }

  Functions functions() {
    return flow.functions();
  }

  /**
   * For {@link Bufferizable#bufferType}: the type of a tensor's buffer, or null if it is not known
   * yet.
   */
  public @Nullable BaseMemRefType knownType(Value tensor) {
    BaseMemRefType known = types[tensor.slot()];
    missedType |= known == null;
    return known;
  }

  /** The type of the buffer of one of the current op's own values. */
  public BaseMemRefType typeOf(Value own) {
    return own.type() instanceof BaseMemRefType converted
        ? converted
        : requireNonNull(types[own.slot()]);
  }

  /**
   * A type that suits the buffer of each operand that the tensor may lie in; row-major if there is
   * none.
   */
  public @Nullable BaseMemRefType commonType(Value own) {
    List<Access> sources = flow.node(own).sources;
    BaseMemRefType common = sources.isEmpty() ? newType(own) : null;
    for (int i = 0; i < sources.size(); i++) {
      common = join(own, common, knownType(sources.get(i).use.value()));
    }
    return common;
  }

  /** A type for the tensor that both buffer types can be cast to. */
  public @Nullable BaseMemRefType join(
      Value own, @Nullable BaseMemRefType a, @Nullable BaseMemRefType b) {
    if (a == null || b == null || a == b) {
      return a == null ? b : a;
    }
    if (a.memorySpace() != b.memorySpace()) {
      throw flow.node(own)
          .owner
          .op
          .error("%s and %s meet here, but lie in different memory spaces", a, b);
    }
    return BufferTypes.anyLayout(own.type(), a.memorySpace());
  }

  /**
   * The type of a new buffer for a tensor, in the default memory space or that of the tensor it
   * stands in for.
   */
  public @Nullable BaseMemRefType newType(Value own) {
    Operation op = flow.node(own).owner.op;
    Value original = originals.get(op);
    return original != null
        ? newTypeBeside(own, original)
        : BufferTypes.rowMajor(own.type(), options().defaultSpace(own.type(), op));
  }

  /** The type of a new buffer for a tensor, in the memory space of another. */
  public @Nullable BaseMemRefType newTypeBeside(Value own, Value other) {
    BaseMemRefType known = knownType(other);
    return known == null ? null : BufferTypes.rowMajor(own.type(), known.memorySpace());
  }

  /** The buffer of a tensor. Any other value stands for itself. */
  public Value buffer(Value value) {
    if (!TensorFlow.isTensor(value)) {
      return value;
    }
    if (value.definingOp() instanceof ToTensorOp made) {
      return made.buffer();
    }
    Builder builder = new Builder(context()).locateAt(value.location());
    return border(
        value instanceof OpResult result
            ? builder.insertAfter(result.owner())
            : builder.insertAtStart(value.parentBlock()),
        value,
        typeOf(value));
  }

  /** The {@link #buffer} of each value. */
  public List<Value> buffers(List<Value> values) {
    List<Value> buffers = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      buffers.add(buffer(values.get(i)));
    }
    return buffers;
  }

  /** The buffer of each value, cast to a type, or copied where its layout may not fit. */
  public List<Value> buffersOfTypes(List<Value> values, List<Type> wanted) {
    List<Value> buffers = buffers(values);
    for (int i = 0; i < buffers.size(); i++) {
      Value buffer = buffers.get(i);
      if (buffer.type() == wanted.get(i)) {
        continue;
      }
      if (((BaseMemRefType) buffer.type()).memorySpace()
          != ((BaseMemRefType) wanted.get(i)).memorySpace()) {
        throw MlirException.at(
            location(), "%s is needed here, but the buffer is a %s", wanted.get(i), buffer.type());
      }
      buffers.set(
          i,
          buffer.type() instanceof MemRefType && wanted.get(i) instanceof MemRefType ranked
              ? Bufferization.castOrCopy(this, ranked, buffer, options().bufferAlignment())
              : MemRef.cast(this, wanted.get(i), buffer));
    }
    return buffers;
  }

  private Value border(Builder builder, Value tensor, Type type) {
    Operation made =
        builder.create(builder.state("bufferization.to_buffer").addOperand(tensor).addResult(type));
    borders.add((ToBufferOp) made);
    return made.resultAt(0);
  }

  /** A new buffer. */
  public Value allocate(Type type, List<Value> dynamicSizes) {
    return Bufferization.alloc(this, (MemRefType) type, dynamicSizes, options().bufferAlignment());
  }

  /** A new buffer with the elements of another. */
  public Value copy(Type type, Value buffer) {
    return Bufferization.copy(this, (MemRefType) type, buffer, options().bufferAlignment());
  }

  /**
   * Computes each element of a new buffer for a tensor. If linalg ops are not to be converted, the
   * result is a tensor again.
   */
  public Value fill(Value buffer, Value tensor, Linalg.ScalarBody body) {
    if (options().allowsDialect("linalg")) {
      Linalg.map(this, List.of(), buffer, body);
      return buffer;
    }
    Value filled = Linalg.map(this, List.of(), standIn(buffer, tensor.type()), body).resultAt(0);
    filled.setSlot(tensor.slot());
    return filled;
  }

  /** A buffer that holds a constant and must not be written. */
  public Value constant(Type type, Attribute elements) {
    Value buffer = MemRef.getGlobal(this, type, SymbolRefAttr.get(context(), "constant"));
    constants.add(new Constants.Request(((OpResult) buffer).owner(), elements));
    return buffer;
  }

  /** Replaces an op, with a buffer for each result that is a tensor. */
  public void replace(Operation op, List<Value> results) {
    insertBefore(op);
    for (int i = results.size() - 1; i >= 0; i--) {
      replaceUses(op.resultAt(i), results.get(i));
    }
    insertAfter(op);
    op.erase();
  }

  /** Replaces an op that has one result. */
  public void replace(Operation op, Value result) {
    replace(op, List.of(result));
  }

  /** Makes the users of a value use another, or, if it is a tensor, the tensor in this buffer. */
  public void replaceUses(Value value, Value replacement) {
    if (value.isUsed()) {
      value.replaceUsesWith(
          TensorFlow.isTensor(value) && !TensorFlow.isTensor(replacement)
              ? standIn(replacement, value.type())
              : replacement);
    }
  }

  /**
   * Replaces an op by one like it with these operands, its regions, and no tensor results. The list
   * has a buffer in place of each tensor result.
   */
  public void rebuild(Operation op, List<Value> operands, List<Value> results) {
    List<Type> kept = new ArrayList<>(0);
    for (int i = 0; i < op.resultCount(); i++) {
      if (!TensorFlow.isTensor(op.resultAt(i))) {
        kept.add(op.resultAt(i).type());
      }
    }
    Operation rebuilt = insert(op.copyWith(operands, kept));
    for (int i = 0; i < op.regionCount(); i++) {
      rebuilt.regionAt(i).takeBlocks(op.regionAt(i));
    }
    List<Value> replacements = new ArrayList<>(results);
    for (int i = 0, next = 0; i < op.resultCount(); i++) {
      if (!TensorFlow.isTensor(op.resultAt(i))) {
        replacements.set(i, rebuilt.resultAt(next++));
      }
    }
    replace(op, replacements);
  }

  /** Turns the tensors among an op's results and the arguments of its blocks into buffers. */
  public void retype(Operation op) {
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        insertAtStart(block);
        block.arguments().reversed().forEach(this::retype);
      }
    }
    if (op.resultCount() > 0) {
      insertAfter(op);
      op.allResults().reversed().forEach(this::retype);
    }
  }

  private void retype(Value value) {
    if (value.type() instanceof TensorType tensor) {
      List<Use> uses = value.uses();
      value.setType(typeOf(value));
      Value standIn = standIn(value, tensor);
      uses.forEach(use -> use.set(standIn));
    }
  }

  private Value standIn(Value buffer, Type tensor) {
    Operation made =
        create(reusedState("bufferization.to_tensor").addOperand(buffer).addResult(tensor));
    standIns.add(made);
    return made.resultAt(0);
  }

  List<Constants.Request> rewriteAll() {
    inferTypes();
    for (Site site : flow.sites) {
      if (site.model != null && site.hasTensors && !site.op.isErased()) {
        if (site.op != flow.root) {
          insertBefore(site.op);
        }
        locateAt(site.op);
        site.model.bufferize(this);
      }
      if (site.op instanceof ToTensorOp) {
        standIns.add(site.op);
      }
      if (site.op instanceof ToBufferOp border) {
        borders.add(border);
      }
    }
    borders.forEach(this::cancel);
    for (Operation op : standIns) {
      if (!op.isErased() && !op.isUsed()) {
        op.erase();
      }
    }
    if (!options().allowUnknownOps()) {
      flow.postOrder.forEach(this::verifyConverted);
    }
    return constants;
  }

  /** Goes round until the buffers that loops and jumps carry have types that suit every trip. */
  private void inferTypes() {
    for (boolean again = true; again; ) {
      again = false;
      for (int i = 0; i < types.length; i++) {
        TensorNode tensor = flow.tensors.get(i);
        BaseMemRefType type =
            tensor.owner.model == null
                ? unknownType(tensor)
                : tensor.owner.model.bufferType(tensor.value, this);
        type = tensor.value instanceof BlockArgument ? join(tensor.value, types[i], type) : type;
        again |= missedType && type != types[i];
        types[i] = type;
      }
    }
    for (int i = 0; i < types.length; i++) {
      types[i] = types[i] == null ? unknownType(flow.tensors.get(i)) : types[i];
    }
  }

  private BaseMemRefType unknownType(TensorNode tensor) {
    Type type = tensor.value.type();
    if (tensor.owner.op instanceof ToTensorOp made && tensor.owner.model == null) {
      return (BaseMemRefType) made.buffer().type();
    }
    return BufferTypes.chosen(
        options().unknownTypeConversion(), type, options().defaultSpace(type, tensor.owner.op));
  }

  /** to_buffer(to_tensor(m)) → m */
  private void cancel(ToBufferOp border) {
    Value original =
        border.isErased()
            ? null
            : border.originalBuffer(Builder.before(border), options().bufferAlignment());
    if (original != null) {
      border.buffer().replaceUsesWith(original);
      border.erase();
    }
  }

  private void verifyConverted(Site site) {
    if (site.model == null
        && !site.op.isErased()
        && options().allows(site.op)
        && Bufferization.touchesTensors(site.op)
        && !(site.op instanceof UnrealizedConversionCastOp)
        && !(Effects.isFree(site.op) && !site.op.isUsed())) {
      throw site.op.error(
          "it has no form on memrefs; lower it first, or pass 'allow-unknown-ops' to keep it on tensors");
    }
  }
}
