package org.mlir4j.capi;

import static java.lang.Math.toIntExact;
import static java.util.Objects.requireNonNull;
import static org.mlir4j.capi.Positions.at;

import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;

/** AffineMap.h and IntegerSet.h. */
final class AffineMapFunctions {
  private AffineMapFunctions() {}

  static AffineMap mlirAffineMapEmptyGet(Context context) {
    return AffineMap.of(0, 0);
  }

  static AffineMap mlirAffineMapZeroResultGet(Context context, long dims, long symbols) {
    return mlirAffineMapGet(context, dims, symbols, List.of());
  }

  static AffineMap mlirAffineMapGet(
      Context context, long dims, long symbols, List<AffineExpr> results) {
    return AffineMap.of(toIntExact(dims), toIntExact(symbols), results);
  }

  static AffineMap mlirAffineMapConstantGet(Context context, long value) {
    return AffineMap.constant(value);
  }

  static AffineMap mlirAffineMapMultiDimIdentityGet(Context context, long dims) {
    return AffineMap.identity(toIntExact(dims));
  }

  static AffineMap mlirAffineMapMinorIdentityGet(Context context, long dims, long results) {
    return AffineMap.minorIdentity(toIntExact(dims), toIntExact(results));
  }

  static AffineMap mlirAffineMapPermutationGet(Context context, long size, Pointer positions) {
    return AffineMap.permutation(
        positions.bytes(size * Integer.BYTES).toArray(ValueLayout.JAVA_INT));
  }

  static boolean mlirAffineMapIsIdentity(AffineMap map) {
    return map.isIdentity();
  }

  static boolean mlirAffineMapIsMinorIdentity(AffineMap map) {
    return map.isMinorIdentity();
  }

  static boolean mlirAffineMapIsEmpty(AffineMap map) {
    return map.isEmpty();
  }

  static boolean mlirAffineMapIsSingleConstant(AffineMap map) {
    return map.isSingleConstant();
  }

  static long mlirAffineMapGetSingleConstantResult(AffineMap map) {
    return map.singleConstant();
  }

  static long mlirAffineMapGetNumDims(AffineMap map) {
    return map.dimCount();
  }

  static long mlirAffineMapGetNumSymbols(AffineMap map) {
    return map.symbolCount();
  }

  static long mlirAffineMapGetNumResults(AffineMap map) {
    return map.resultCount();
  }

  static AffineExpr mlirAffineMapGetResult(AffineMap map, long position) {
    return at(map.results(), position);
  }

  static long mlirAffineMapGetNumInputs(AffineMap map) {
    return map.inputCount();
  }

  static boolean mlirAffineMapIsProjectedPermutation(AffineMap map) {
    return map.isProjectedPermutation();
  }

  static boolean mlirAffineMapIsPermutation(AffineMap map) {
    return map.isPermutation();
  }

  static AffineMap mlirAffineMapGetSubMap(AffineMap map, long[] positions) {
    return map.withResults(
        Arrays.stream(positions).mapToObj(position -> at(map.results(), position)).toList());
  }

  static @Nullable AffineMap mlirAffineMapGetMajorSubMap(AffineMap map, long count) {
    return count == 0 ? null : map.slice(0, (int) Math.min(count, map.resultCount()));
  }

  static @Nullable AffineMap mlirAffineMapGetMinorSubMap(AffineMap map, long count) {
    return count == 0
        ? null
        : map.slice((int) Math.max(0, map.resultCount() - count), map.resultCount());
  }

  static AffineMap mlirAffineMapReplace(
      AffineMap map, AffineExpr old, AffineExpr replacement, long dims, long symbols) {
    return map.replace(Map.of(old, replacement), toIntExact(dims), toIntExact(symbols));
  }

  static void mlirAffineMapCompressUnusedSymbols(
      Pointer array, long count, Pointer result, Pointer receive) {
    List<AffineMap> maps = array.handles(count, AffineMap.class);
    for (int i = 0; i < maps.size(); i++) {
      AffineMap map = maps.get(i);
      BitSet unused = new BitSet();
      IntStream.range(0, map.symbolCount())
          .filter(symbol -> maps.stream().noneMatch(each -> each.usesSymbol(symbol)))
          .forEach(symbol -> unused.set(map.dimCount() + symbol));
      Session owner = requireNonNull(Session.HANDLES.find(array.word(i))).owner();
      Callback.invoke(
          receive.address(), result.address(), i, owner.handle(map.withoutInputs(unused)));
    }
  }

  static IntegerSet mlirIntegerSetEmptyGet(Context context, long dims, long symbols) {
    return IntegerSet.empty(toIntExact(dims), toIntExact(symbols));
  }

  static IntegerSet mlirIntegerSetGet(
      Context context, long dims, long symbols, List<AffineExpr> exprs, Pointer equalities) {
    return IntegerSet.of(
        toIntExact(dims),
        toIntExact(symbols),
        IntStream.range(0, exprs.size())
            .mapToObj(i -> new IntegerSet.Constraint(exprs.get(i), equalities.flag(i)))
            .toList());
  }

  static IntegerSet mlirIntegerSetReplaceGet(
      IntegerSet set, Pointer dims, Pointer symbols, long dimCount, long symbolCount) {
    return set.replace(
        dims.handles(set.dimCount(), AffineExpr.class),
        symbols.handles(set.symbolCount(), AffineExpr.class),
        toIntExact(dimCount),
        toIntExact(symbolCount));
  }

  static boolean mlirIntegerSetIsCanonicalEmpty(IntegerSet set) {
    return set.isCanonicalEmpty();
  }

  static long mlirIntegerSetGetNumDims(IntegerSet set) {
    return set.dimCount();
  }

  static long mlirIntegerSetGetNumSymbols(IntegerSet set) {
    return set.symbolCount();
  }

  static long mlirIntegerSetGetNumInputs(IntegerSet set) {
    return set.inputCount();
  }

  static long mlirIntegerSetGetNumConstraints(IntegerSet set) {
    return set.constraints().size();
  }

  static long mlirIntegerSetGetNumEqualities(IntegerSet set) {
    return set.constraints().stream().filter(IntegerSet.Constraint::isEquality).count();
  }

  static long mlirIntegerSetGetNumInequalities(IntegerSet set) {
    return set.constraints().size() - mlirIntegerSetGetNumEqualities(set);
  }

  static AffineExpr mlirIntegerSetGetConstraint(IntegerSet set, long position) {
    return at(set.constraints(), position).expr();
  }

  static boolean mlirIntegerSetIsConstraintEq(IntegerSet set, long position) {
    return at(set.constraints(), position).isEquality();
  }
}
