package org.mlir4j.capi;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;

/** Support.h, and what is alike for every kind of handle. */
final class SupportFunctions {
  private SupportFunctions() {}

  /** The kinds of handle. Equal objects of a context have one handle. */
  enum Kind implements Each.Member {
    CONTEXT("Context"),
    DIALECT("Dialect"),
    LOCATION("Location"),
    MODULE("Module"),
    OPERATION("Operation"),
    REGION("Region"),
    BLOCK("Block"),
    VALUE("Value"),
    TYPE("Type"),
    ATTRIBUTE("Attribute"),
    IDENTIFIER("Identifier"),
    TYPE_ID("TypeID"),
    AFFINE_EXPR("AffineExpr"),
    AFFINE_MAP("AffineMap"),
    INTEGER_SET("IntegerSet");

    private final String spelling;

    Kind(String spelling) {
      this.spelling = spelling;
    }

    @Override
    public String spelling(String pattern) {
      return spelling;
    }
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

  /** A string that stays the client's. */
  record Borrowed(Pointer data, long length) {}

  static Borrowed mlirStringRefCreateFromCString(Pointer string) {
    return new Borrowed(string, Memory.length(string.address()));
  }

  static boolean mlirStringRefEqual(byte[] lhs, byte[] rhs) {
    return Arrays.equals(lhs, rhs);
  }

  private record TypeId(String name) {}

  /** The identity of a kind of op, type or attribute, or of an interface, in every context. */
  static Pointer typeId(String name) {
    return new Pointer(Session.GLOBAL.handle(new TypeId(name)));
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

  /** The element of a list at a position that C gives. */
  static <T> T at(List<T> elements, long position) {
    return elements.get(index(position, elements.size()));
  }

  static int index(long position, long size) {
    if (position < 0 || position >= size) {
      throw MlirException.of("there is no position %s among %s", position, size);
    }
    return Math.toIntExact(position);
  }
}
