package org.mlir4j.capi;

import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.mlir4j.ir.Context;

/** Support.h, and what is alike for every kind of handle. */
final class SupportFunctions {
  private SupportFunctions() {}

  /** The kinds of handle. Equal objects of a context have one handle. */
  enum Kind implements Each.Member {
    CONTEXT,
    DIALECT,
    LOCATION,
    MODULE,
    OPERATION,
    REGION,
    BLOCK,
    VALUE,
    TYPE,
    ATTRIBUTE,
    IDENTIFIER,
    TYPE_ID,
    AFFINE_EXPR,
    AFFINE_MAP,
    INTEGER_SET
  }

  @Each("mlir%sEqual")
  static boolean equal(Kind kind, Pointer lhs, Pointer rhs) {
    return lhs.address() == rhs.address();
  }

  @Each(
      value = "mlir%sGetContext",
      without = {"Context", "Region", "Block", "TypeID"})
  static Context context(Kind kind, Object handle, Session session) {
    return session.context();
  }

  static long mlirOperationHashValue(Pointer op) {
    return hash(op);
  }

  static long mlirModuleHashValue(Pointer module) {
    return hash(module);
  }

  static long mlirTypeIDHashValue(Pointer id) {
    return hash(id);
  }

  private static long hash(Pointer pointer) {
    return Long.rotateLeft(pointer.address() * 0x9E3779B97F4A7C15L, Integer.SIZE);
  }

  static Borrowed mlirStringRefCreateFromCString(Pointer string) {
    return new Borrowed(string, Memory.length(string.address()));
  }

  static boolean mlirStringRefEqual(byte[] lhs, byte[] rhs) {
    return Arrays.equals(lhs, rhs);
  }

  static Pointer mlirTypeIDCreate(Pointer address) {
    return address;
  }

  /** The identities that an allocator has given out. */
  static final class Allocator {
    private final Queue<Object> given = new ConcurrentLinkedQueue<>();
  }

  static Allocator mlirTypeIDAllocatorCreate() {
    return new Allocator();
  }

  static Object mlirTypeIDAllocatorAllocateTypeID(Allocator allocator) {
    Object id = new Object();
    allocator.given.add(id);
    return id;
  }

  static void mlirTypeIDAllocatorDestroy(Allocator allocator) {
    allocator.given.forEach(Session.GLOBAL::release);
    Session.GLOBAL.release(allocator);
  }
}
