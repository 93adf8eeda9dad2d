package org.mlir4j.ir.definition;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.MlirException;

/** The definitions of one context. Each is loaded from an {@link Index} when first asked for. */
public final class Catalog {
  private final Context context;
  private final Index[] indexes;

  /** Those that came later, the latest first. */
  private final List<Index> added = new CopyOnWriteArrayList<>();

  private final Set<String> replaced = ConcurrentHashMap.newKeySet();
  private final Map<String, OpDefinition> ops = new ConcurrentHashMap<>(128);
  private final Map<String, Optional<ParametricDefinition>> types = new ConcurrentHashMap<>();
  private final Map<String, Optional<ParametricDefinition>> attributes = new ConcurrentHashMap<>();
  private final Map<String, Optional<Dialect>> dialects = new ConcurrentHashMap<>();
  private final Map<String, List<String>> namesByKind = new ConcurrentHashMap<>();
  private final Map<Class<?>, Map<Class<?>, List<Object>>> rulesOfTraits =
      new ConcurrentHashMap<>();
  private final AtomicInteger opCount = new AtomicInteger();

  /** Called by the context. */
  public Catalog(Context context, List<? extends Index> indexes) {
    this.context = context;
    this.indexes = indexes.toArray(new Index[0]);
  }

  /** What the indexes list under a key. */
  public List<Object> find(String key) {
    List<Object> found = new ArrayList<>();
    for (int i = 0; i < added.size(); i++) {
      added.get(i).find(key, found);
    }
    if (!isReplaced(key)) {
      for (Index index : indexes) {
        index.find(key, found);
      }
    }
    return found;
  }

  /** The key of what is attached to an op or a trait. */
  static String key(String owner, Class<?> role) {
    return owner.concat(" ").concat(role.getName());
  }

  /** The rules of one class that a trait gives all its ops. */
  List<Object> attachedTo(Class<?> trait, Class<?> role) {
    Map<Class<?>, List<Object>> byTrait = rulesOfTraits.get(role);
    if (byTrait == null) {
      byTrait = new ConcurrentHashMap<>();
      rulesOfTraits.put(role, byTrait);
    }
    List<Object> rules = byTrait.get(trait);
    if (rules == null) {
      rules = find(key(trait.getName(), role));
      byTrait.put(trait, rules);
    }
    return rules;
  }

  private boolean isReplaced(String key) {
    return !replaced.isEmpty()
        && replaced.contains(Index.group(key))
        && !key.endsWith(" type")
        && !key.endsWith(" attribute");
  }

  /**
   * Adds what an index lists, ahead of all else. A dialect of it takes the place of one of that
   * name that the context was made with, of which only the types and attributes that it does not
   * redefine remain. IR that was made earlier keeps its old definitions.
   */
  public void add(Index index) {
    Set<String> keys = new HashSet<>();
    index.keys(keys);
    for (String key : keys) {
      String name = key.substring(0, key.indexOf(' '));
      switch (key.substring(name.length() + 1)) {
        case "op" -> ops.remove(name);
        case "type" -> types.remove(name);
        case "attribute" -> attributes.remove(name);
        case "dialect" -> replace(name);
        default -> {}
      }
    }
    added.addFirst(index);
    namesByKind.clear();
    rulesOfTraits.clear();
  }

  private void replace(String dialect) {
    if (dialect.equals("builtin")) {
      throw MlirException.of("the builtin dialect cannot be replaced");
    }
    if (!find(dialect + " dialect").isEmpty()) {
      replaced.add(dialect);
      ops.values().removeIf(op -> op.dialectName().equals(dialect));
    }
    dialects.remove(dialect);
  }

  /**
   * The sorted names of every {@code "dialect"}, {@code "op"}, {@code "type"}, {@code "attribute"}
   * or {@code "pass"} in the indexes.
   */
  public List<String> names(String kind) {
    return namesByKind.computeIfAbsent(kind, this::listNames);
  }

  private List<String> listNames(String kind) {
    List<String> keys = new ArrayList<>();
    for (Index index : indexes) {
      index.keys(keys);
    }
    if (!replaced.isEmpty()) {
      keys.removeIf(this::isReplaced);
    }
    added.forEach(index -> index.keys(keys));
    String suffix = " ".concat(kind);
    String prefix = kind.concat(" ");
    Set<String> names = new TreeSet<>();
    for (String key : keys) {
      if (key.endsWith(suffix)) {
        names.add(key.substring(0, key.indexOf(' ')));
      } else if (key.startsWith(prefix)) {
        names.add(key.substring(prefix.length()));
      }
    }
    return List.copyOf(names);
  }

  /**
   * The definition of an op. That of an unknown name is not {@link OpDefinition#isRegistered
   * registered}.
   */
  public OpDefinition op(String name) {
    OpDefinition known = ops.get(name);
    if (known != null) {
      return known;
    }
    List<Object> found = find(name + " op");
    OpDeclaration declaration =
        found.isEmpty() ? new OpDeclaration(name) : (OpDeclaration) found.getFirst();
    OpDefinition made =
        new OpDefinition(context, declaration, opCount.getAndIncrement(), !found.isEmpty());
    return Objects.requireNonNullElse(ops.putIfAbsent(name, made), made);
  }

  /** The definition of a dialect's type, if there is one. */
  public @Nullable ParametricDefinition type(String name) {
    return parametric(types, name, " type");
  }

  /** The definition of a dialect's attribute, if there is one. */
  public @Nullable ParametricDefinition attribute(String name) {
    return parametric(attributes, name, " attribute");
  }

  private @Nullable ParametricDefinition parametric(
      Map<String, Optional<ParametricDefinition>> known, String name, String kind) {
    if (!known.containsKey(name)) {
      List<Object> found = find(name + kind);
      known.putIfAbsent(
          name,
          found.isEmpty()
              ? Optional.empty()
              : Optional.of(
                  new ParametricDefinition(context, (ParametricDeclaration) found.getFirst())));
    }
    return requireNonNull(known.get(name)).orElse(null);
  }

  /** Whether an attribute of this name was ever asked for. If not, the context has none. */
  public boolean hasLoadedAttribute(String name) {
    return attributes.containsKey(name);
  }

  /** The dialect of this name, if there is one. */
  public @Nullable Dialect dialect(String name) {
    Optional<Dialect> known = dialects.get(name);
    if (known == null) {
      List<Object> found = find(name + " dialect");
      dialects.putIfAbsent(
          name, found.isEmpty() ? Optional.empty() : Optional.of((Dialect) found.getFirst()));
      known = requireNonNull(dialects.get(name));
    }
    return known.orElse(null);
  }

  /** Adds a dialect at run time. */
  public void define(String name, Dialect dialect) {
    requireNew(dialect(name) == null, name);
    dialects.put(name, Optional.of(dialect));
  }

  /** Adds an op at run time. Ops of that name that were made earlier stay unregistered. */
  public OpDefinition define(OpDeclaration declaration) {
    requireNew(!op(declaration.name).isRegistered(), declaration.name);
    OpDefinition definition =
        new OpDefinition(context, declaration, opCount.getAndIncrement(), true);
    ops.put(declaration.name, definition);
    return definition;
  }

  /** Adds a type or an attribute at run time. */
  public ParametricDefinition define(ParametricDeclaration declaration) {
    requireNew(
        (declaration.isType ? type(declaration.name) : attribute(declaration.name)) == null,
        declaration.name);
    ParametricDefinition definition = new ParametricDefinition(context, declaration);
    (declaration.isType ? types : attributes).put(declaration.name, Optional.of(definition));
    return definition;
  }

  private static void requireNew(boolean isNew, String name) {
    if (!isNew) {
      throw MlirException.of("'%s' is already defined", name);
    }
  }
}
