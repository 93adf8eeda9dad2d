package org.mlir4j.capi;

import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;

/**
 * Dialects, their handles and registries. A context loads any dialect on first use, so registering
 * one only counts it.
 */
final class DialectFunctions {
  private DialectFunctions() {}

  /** The dialects that upstream's headers have a handle for. */
  enum Handle implements Each.Member {
    ACC,
    AFFINE,
    ARITH,
    BUFFERIZATION,
    CF,
    COMPLEX,
    DLTI,
    FUNC,
    GPU,
    INDEX,
    IRDL,
    LINALG,
    LLVM,
    MATH,
    MEMREF,
    NVVM,
    PDL,
    PDL_INTERP,
    SCF,
    SHAPE,
    SPIRV,
    TENSOR,
    TRANSFORM,
    UB,
    VECTOR;

    String namespace() {
      return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String spelling(String pattern) {
      return namespace();
    }
  }

  /** A dialect in a context. */
  record Loaded(String namespace) {}

  /** Names of dialects. */
  static final class Registry {
    private final Set<String> names = ConcurrentHashMap.newKeySet();
  }

  @Each("mlirGetDialectHandle__%s__")
  static Handle handle(Handle handle) {
    return handle;
  }

  static String mlirDialectHandleGetNamespace(Handle handle) {
    return handle.namespace();
  }

  static void mlirDialectHandleInsertDialect(Handle handle, Registry registry) {
    registry.names.add(handle.namespace());
  }

  static void mlirDialectHandleRegisterDialect(Handle handle, Context context) {
    Session.of(context).registered.add(handle.namespace());
  }

  static @Nullable Loaded mlirDialectHandleLoadDialect(Handle handle, Context context) {
    return mlirContextGetOrLoadDialect(context, handle.namespace());
  }

  static @Nullable Loaded mlirContextGetOrLoadDialect(Context context, String name) {
    if (context.catalog().dialect(name) == null) {
      return null;
    }
    Session.of(context).loaded.add(name);
    return new Loaded(name);
  }

  static String mlirDialectGetNamespace(Loaded dialect) {
    return dialect.namespace;
  }

  static Loaded mlirTypeGetDialect(Type type) {
    return dialectOf(type);
  }

  static Loaded mlirAttributeGetDialect(Attribute attribute) {
    return dialectOf(attribute);
  }

  private static Loaded dialectOf(Uniqued value) {
    String name = value instanceof Parametric defined ? defined.definition().name() : "builtin";
    return new Loaded(name.split("\\.", 2)[0]);
  }

  static Registry mlirDialectRegistryCreate() {
    return new Registry();
  }

  static void mlirDialectRegistryDestroy(Registry registry) {
    Session.GLOBAL.release(registry);
  }

  static void mlirRegisterAllDialects(Registry registry) {
    registry.names.addAll(Context.create(ContextFunctions.INDEXES).catalog().names("dialect"));
  }

  /** Translations need no registering. */
  static void mlirRegisterAllLLVMTranslations(Context context) {}

  static void mlirContextAppendDialectRegistry(Context context, Registry registry) {
    Session.of(context).registered.addAll(registry.names);
  }

  static void mlirContextLoadAllAvailableDialects(Context context, Session session) {
    session.loaded.addAll(session.registered);
  }

  static long mlirContextGetNumRegisteredDialects(Context context) {
    return Session.of(context).registered.size();
  }

  static long mlirContextGetNumLoadedDialects(Context context) {
    return Session.of(context).loaded.size();
  }
}
