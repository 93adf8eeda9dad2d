package org.mlir4j.capi;

import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.location.Location;

/**
 * Making ops. An {@code MlirOperationState} lies in the client's memory, and its arrays come from
 * {@code malloc}, since clients may read and free them.
 */
final class StateFunctions {
  /** The size of the struct, and the positions of its fields. An array follows its length. */
  static final int WORDS = 14;

  private static final int LOCATION = 2;
  private static final int RESULTS = 3;
  private static final int OPERANDS = 5;
  private static final int REGIONS = 7;
  private static final int SUCCESSORS = 9;
  private static final int ATTRIBUTES = 11;
  private static final int INFERS = 13;

  private static final long REALLOC =
      Linker.nativeLinker().defaultLookup().findOrThrow("realloc").address();
  private static final long FREE =
      Linker.nativeLinker().defaultLookup().findOrThrow("free").address();

  private StateFunctions() {}

  /** A state with only a name and a location. */
  record Blank(Borrowed name, Pointer location) {
    void writeTo(Pointer state) {
      state.bytes(WORDS * Long.BYTES).fill((byte) 0);
      name.writeTo(state.address());
      state.setWord(LOCATION, location.address());
    }
  }

  static Blank mlirOperationStateGet(Borrowed name, Pointer location) {
    return new Blank(name, location);
  }

  static void mlirOperationStateAddResults(Pointer state, long count, Pointer types) {
    append(state, RESULTS, count, types);
  }

  static void mlirOperationStateAddOperands(Pointer state, long count, Pointer values) {
    append(state, OPERANDS, count, values);
  }

  static void mlirOperationStateAddOwnedRegions(Pointer state, long count, Pointer regions) {
    append(state, REGIONS, count, regions);
  }

  static void mlirOperationStateAddSuccessors(Pointer state, long count, Pointer blocks) {
    append(state, SUCCESSORS, count, blocks);
  }

  static void mlirOperationStateAddAttributes(Pointer state, long count, Pointer named) {
    append(state, ATTRIBUTES, count, named);
  }

  static void mlirOperationStateEnableResultTypeInference(Pointer state) {
    state.setWord(INFERS, 1);
  }

  private static void append(Pointer state, int field, long count, Pointer elements) {
    if (count == 0) {
      return;
    }
    long size = field == ATTRIBUTES ? 2 * Long.BYTES : Long.BYTES;
    long before = state.word(field);
    MemorySegment added = elements.bytes(count * size);
    long array = Callback.invoke(REALLOC, state.word(field + 1), (before + count) * size);
    Memory.at(array, (before + count) * size).asSlice(before * size).copyFrom(added);
    state.setWord(field, before + count);
    state.setWord(field + 1, array);
  }

  private static <T> List<T> read(Pointer state, int field, Class<T> kind) {
    return new Pointer(state.word(field + 1)).handles(state.word(field), kind);
  }

  static @Nullable Operation mlirOperationCreate(Pointer given) {
    OpState state = withInputs(given);
    List<Region> regions = read(given, REGIONS, Region.class);
    List<Type> types =
        given.flag(INFERS * Long.BYTES)
            ? Session.checked(
                state.location(), () -> InterfaceFunctions.infer(withInputs(given), regions))
            : read(given, RESULTS, Type.class);
    free(given);
    if (types == null) {
      regions.forEach(BlockFunctions::mlirRegionDestroy);
      return null;
    }
    types.forEach(state::pushResult);
    regions.forEach(state::addRegion);
    Operation op = state.create();
    regions.forEach(Session::adoptBlocks);
    return op;
  }

  private static OpState withInputs(Pointer given) {
    Call call = new Call();
    Location location = call.resolve(given.word(LOCATION), Location.class);
    String name = Borrowed.at(given.address()).text();
    OpState state = new OpState(location.context().catalog().op(name), location);
    read(given, OPERANDS, Value.class).forEach(state::pushOperand);
    state.addSuccessors(read(given, SUCCESSORS, Block.class));
    for (long i = 0; i < given.word(ATTRIBUTES); i++) {
      set(state, Carrier.readNamed(call, given.word(ATTRIBUTES + 1) + i * 2 * Long.BYTES));
    }
    return state;
  }

  private static void free(Pointer given) {
    for (int field = RESULTS; field <= ATTRIBUTES; field += 2) {
      if (given.word(field + 1) != 0) {
        Callback.invoke(FREE, given.word(field + 1));
      }
      given.setWord(field, 0);
      given.setWord(field + 1, 0);
    }
  }

  /** Sets a property as the generic form would give it, or a discardable attribute. */
  static void set(OpState state, NamedAttribute attribute) {
    int index = state.definition().propertyIndex(attribute.name().value());
    if (index < 0) {
      state.setAttribute(attribute);
    } else {
      state.setPropertyAt(
          index, state.definition().propertyAt(index).kind().adopt(attribute.value()));
    }
  }
}
