package org.mlir4j.ir;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.Catalog;
import org.mlir4j.ir.definition.Index;
import org.mlir4j.ir.definition.ParametricDefinition;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;

/**
 * Owns types, attributes and the definitions of ops. Dialects load on first use. A context may be
 * used from several threads, and is collected like any other object.
 */
public final class Context {
  private final Map<Uniqued, Uniqued> uniqued = new ConcurrentHashMap<>(1024);
  private final Catalog catalog;
  private final IndexType index;
  private final IntegerType[] signless = new IntegerType[Long.SIZE + 1];
  private final Location unknownLocation;
  private final DictionaryAttr emptyDictionary;
  private final Map<Class<?>, Object> settings = new ConcurrentHashMap<>();
  private final AtomicInteger generation = new AtomicInteger();
  private volatile boolean allowsUnregistered;
  private volatile int threads = Runtime.getRuntime().availableProcessors();
  private volatile Consumer<Diagnostic> diagnosticHandler = _ -> {};

  @SuppressWarnings("NullAway") // Uniquing needs only the table, which is set first.
  private Context(List<? extends Index> indexes) {
    catalog = new Catalog(this, indexes);
    index = IndexType.get(this);
    unknownLocation = UnknownLocation.get(this);
    emptyDictionary = DictionaryAttr.get(this, List.of());
  }

  /** A context that knows every dialect and pass on the class path or module path. */
  public static Context create() {
    return create(
        ServiceLoader.load(Index.class).stream().map(ServiceLoader.Provider::get).toList());
  }

  /**
   * A context that knows what these generated indexes list. It starts faster than {@link
   * #create()}.
   */
  public static Context create(List<? extends Index> indexes) {
    return new Context(indexes);
  }

  /** Parses and verifies a file. Its ops are put in a module, unless it is one. */
  public ModuleOp parse(Path file) {
    return parse(SourceFile.read(file));
  }

  /** As {@link #parse(Path)}, for text. */
  public ModuleOp parse(String text) {
    return parse(SourceFile.of("<string>", text));
  }

  /** As {@link #parse(Path)}, for a source in memory. */
  public ModuleOp parse(SourceFile source) {
    ModuleOp module = new FileParser(this, source).module();
    module.verify();
    return module;
  }

  /** Parses one type. */
  public Type parseType(String text) {
    return Parser.parseWhole(this, text, Parser::type);
  }

  /** Parses one attribute. */
  public Attribute parseAttribute(String text) {
    return Parser.parseWhole(this, text, Parser::attribute);
  }

  /** The dialects, ops, types, attributes and passes that this context knows. */
  public Catalog catalog() {
    return catalog;
  }

  /** The definition of a dialect's type. */
  public ParametricDefinition typeDefinition(String name) {
    return known(catalog.type(name), name);
  }

  /** The definition of a dialect's attribute. */
  public ParametricDefinition attributeDefinition(String name) {
    return known(catalog.attribute(name), name);
  }

  private static ParametricDefinition known(
      @Nullable ParametricDefinition definition, String name) {
    if (definition == null) {
      throw MlirException.of("this context has no definition of '%s'", name);
    }
    return definition;
  }

  /** The one instance in this context that equals the candidate. */
  @SuppressWarnings("unchecked") // Equal instances have the same class.
  public <T extends Uniqued> T unique(T candidate) {
    Uniqued known = uniqued.get(candidate);
    if (known == null) {
      known = uniqued.putIfAbsent(candidate, candidate);
    }
    return known == null ? candidate : (T) known;
  }

  /**
   * Lets the names of identified types, such as llvm's structs, be defined anew for an unrelated
   * input. The types made so far keep their meaning.
   */
  public void forgetTypeNames() {
    generation.incrementAndGet();
  }

  /**
   * How often {@link #forgetTypeNames} was called. An identified type is known by this and its
   * name.
   */
  public int typeNameGeneration() {
    return generation.get();
  }

  /** The signless integer type of this width. */
  public IntegerType integer(int width) {
    if (width < 0 || width >= signless.length) {
      return IntegerType.get(this, width, IntegerType.Signedness.SIGNLESS);
    }
    IntegerType type = signless[width];
    if (type == null) {
      type = IntegerType.get(this, width, IntegerType.Signedness.SIGNLESS);
      signless[width] = type;
    }
    return type;
  }

  /** {@code i1}. */
  public IntegerType i1() {
    return integer(1);
  }

  /** {@code i32}. */
  public IntegerType i32() {
    return integer(32);
  }

  /** {@code i64}. */
  public IntegerType i64() {
    return integer(64);
  }

  /** {@code index}. */
  public IndexType index() {
    return index;
  }

  /** {@code f32}. */
  public FloatType f32() {
    return FloatType.get(this, FloatFormat.F32);
  }

  /** {@code f64}. */
  public FloatType f64() {
    return FloatType.get(this, FloatFormat.F64);
  }

  /** {@code loc(unknown)}. */
  public Location unknownLocation() {
    return unknownLocation;
  }

  /** The dictionary with no entries. */
  public DictionaryAttr emptyDictionary() {
    return emptyDictionary;
  }

  /** Whether ops, types and attributes of unknown dialects are kept as they are, not refused. */
  public boolean allowsUnregistered() {
    return allowsUnregistered;
  }

  /** Sets {@link #allowsUnregistered()}. */
  public Context allowUnregistered(boolean allow) {
    allowsUnregistered = allow;
    return this;
  }

  /** How many threads parsing, verifying, passes and printing may use. By default, one a core. */
  public int threads() {
    return threads;
  }

  /** Sets {@link #threads()}. */
  public Context useThreads(int count) {
    threads = Math.max(1, count);
    return this;
  }

  /** Sets what receives warnings and remarks. Errors are thrown instead. */
  public Context onDiagnostic(Consumer<Diagnostic> handler) {
    diagnosticHandler = handler;
    return this;
  }

  /** Passes a warning or a remark to the handler, in an order that does not depend on threads. */
  public void report(Diagnostic diagnostic) {
    if (!Parallel.defer(() -> report(diagnostic))) {
      diagnosticHandler.accept(diagnostic);
    }
  }

  /** What {@link #set} has kept under a class, if anything. */
  public <T> @Nullable T setting(Class<T> kind) {
    return kind.cast(settings.get(kind));
  }

  /** Keeps a setting that another module defines, or removes it for null. */
  public <T> Context set(Class<T> kind, @Nullable T setting) {
    settings.compute(kind, (_, _) -> setting);
    return this;
  }
}
