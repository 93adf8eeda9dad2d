package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the statements of a file. Each one at the top runs as soon as it is read, so that the next
 * can name what it defines.
 */
final class StatementParser {
  private final Lexer lexer;
  private final Names names = new Names();
  private final Workshop workshop = new Workshop();
  private final ValueParser values;
  private final BodyParser bodies;
  private final Map<String, Template> multiclasses = new HashMap<>();

  /** The lets around the place that is being read. */
  private final List<Statement> lets = new ArrayList<>();

  /** Where the statements go that are not run at once, inside a multiclass, a foreach or an if. */
  private @Nullable List<Statement> deferred;

  private Scope scope = Scope.EMPTY;
  private boolean inMulticlass;
  private int nesting;

  StatementParser(Lexer lexer) {
    this.lexer = lexer;
    values = new ValueParser(lexer, names, workshop);
    bodies = new BodyParser(lexer, names, workshop, values);
  }

  Records file() {
    lexer.advance();
    while (lexer.kind() != Lexer.Kind.END) {
      statement();
    }
    return workshop.records;
  }

  private void emit(Statement statement) {
    if (deferred == null) {
      scope = statement.run(scope);
    } else {
      deferred.add(statement);
    }
  }

  private void statement() {
    Place place = lexer.place();
    if (lexer.is("assert") || lexer.is("dump")) {
      emit(bodies.check());
      lexer.expect(";");
      return;
    }
    String keyword = lexer.take(Lexer.Kind.WORD, "a statement such as 'def' or 'class'");
    if (deferred != null && List.of("class", "multiclass", "defset", "deftype").contains(keyword)) {
      throw place.error("a %s cannot stand in a multiclass, a foreach or an if", keyword);
    }
    workshop.depth.enter(place);
    switch (keyword) {
      case "def" -> emit(names.within(this::def));
      case "defm" -> emit(defm());
      case "class" -> names.within(this::classStatement);
      case "multiclass" -> names.within(this::multiclass);
      case "let" -> let();
      case "foreach" -> emit(names.within(this::foreach));
      case "if" -> emit(conditional());
      case "defvar" -> defvar();
      case "defset" -> defset();
      case "deftype" -> deftype();
      default ->
          throw place.error(
              "expected a statement such as 'def' or 'class', and found '%s'", keyword);
    }
    workshop.depth.leave();
  }

  /** One statement, or several in braces. Its variables end with it. */
  private void block() {
    nesting++;
    names.within(() -> {
      if (lexer.take("{")) {
        while (!lexer.take("}")) {
          statement();
        }
      } else {
        statement();
      }
      return this;
    });
    nesting--;
  }

  private List<Statement> deferredBlock() {
    List<Statement> outer = deferred;
    List<Statement> inner = new ArrayList<>();
    deferred = inner;
    block();
    deferred = outer;
    return inner;
  }

  /**
   * The name of a def or defm; null if it has none. In a multiclass it starts with NAME, unless it
   * has that elsewhere.
   */
  private @Nullable Expr name() {
    if (lexer.is(":") || lexer.is(";") || lexer.is("{")) {
      return null;
    }
    Place place = lexer.place();
    names.sawName = false;
    Expr written = values.value(true);
    boolean prefixed = inMulticlass && !names.sawName;
    Expr name = at -> (prefixed ? at.get(Variable.NAME) : "") + Values.text(written.evaluate(at));
    return name.at(place);
  }

  private Statement def() {
    Place place = lexer.place();
    values.defining = lexer.kind() == Lexer.Kind.WORD ? lexer.text() : null;
    Expr name = name();
    Template body = new Template("def");
    bodies.read(body, lets);
    values.defining = null;
    return Statement.of(
        at -> workshop.define(name == null ? null : (String) name.evaluate(at), place, body, at));
  }

  private Template classStatement() {
    Place place = lexer.place();
    String name = lexer.take(Lexer.Kind.WORD, "the name of a class");
    Template template = workshop.records.classes.get(name);
    if (template == null) {
      template = new Template(name);
      workshop.records.classes.put(name, template);
    } else if (template.parameters.isEmpty()
        && template.parents.isEmpty()
        && template.fields.isEmpty()) {
      template.isAnnounced = true;
    } else {
      throw place.error("the class '%s' is already defined", name);
    }
    template.outer = scope;
    bodies.parameters(template);
    bodies.read(template, lets);
    return template;
  }

  private Template multiclass() {
    Place place = lexer.place();
    Template template = new Template(lexer.take(Lexer.Kind.WORD, "the name of a multiclass"));
    template.outer = scope;
    bodies.parameters(template);
    if (lexer.take(":")) {
      do {
        template.parents.add(use(multiclasses, "multiclass"));
      } while (lexer.take(","));
    }
    if (template.parents.isEmpty() || !lexer.take(";")) {
      inMulticlass = true;
      template.body.addAll(deferredBlock());
      inMulticlass = false;
    }
    if (multiclasses.putIfAbsent(template.name, template) != null) {
      throw place.error("the multiclass '%s' is already defined", template.name);
    }
    return template;
  }

  private Template.Use use(Map<String, Template> known, String kind) {
    Place place = lexer.place();
    return values.use(
        ValueParser.template(
            known, kind, lexer.take(Lexer.Kind.WORD, "the name of a " + kind), place),
        place);
  }

  private Statement defm() {
    Expr name = name();
    boolean prefixed = inMulticlass;
    lexer.expect(":");
    List<Template.Use> sources = new ArrayList<>(List.of(use(multiclasses, "multiclass")));
    Template addition = new Template("defm");
    while (lexer.take(",")) {
      boolean isClass =
          !addition.parents.isEmpty() || workshop.records.classes.containsKey(lexer.text());
      (isClass ? addition.parents : sources)
          .add(isClass ? use(workshop.records.classes, "class") : use(multiclasses, "multiclass"));
    }
    lexer.expect(";");
    addition.body.addAll(lets);
    return Statement.of(at -> {
      Object prefix =
          name != null
              ? name.evaluate(at)
              : (prefixed ? at.get(Variable.NAME) : "") + workshop.anonymousName();
      for (Template.Use source : sources) {
        workshop.additions.add(def -> {
          def.places.add(source.place());
          addition.applyTo(at.inside(def), workshop.depth);
        });
        expand(source, at, prefix);
        workshop.additions.removeLast();
      }
    });
  }

  private void expand(Template.Use multiclass, Scope caller, Object prefix) {
    Scope inner = multiclass.bind(caller, null, prefix, workshop.depth);
    workshop.depth.enter(multiclass.place());
    multiclass.template().parents.forEach(parent -> expand(parent, inner, prefix));
    Statement.runAll(multiclass.template().body, inner);
    workshop.depth.leave();
  }

  private void let() {
    int mark = lets.size();
    do {
      lets.add(bodies.let("<", ">"));
    } while (lexer.take(","));
    lexer.expect("in");
    block();
    lets.subList(mark, lets.size()).clear();
  }

  private Statement foreach() {
    Variable variable = new Variable(lexer.take(Lexer.Kind.WORD, "the name of a variable"), false);
    lexer.expect("=");
    Expr items = lexer.take("{") ? values.positions("}") : values.span();
    lexer.expect("in");
    names.add(variable);
    List<Statement> body = deferredBlock();
    return Statement.of(at -> {
      Object all = items.evaluate(at);
      (all instanceof List<?> list ? list : List.of(all))
          .forEach(item -> Statement.runAll(body, at.with(variable, item)));
    });
  }

  private Statement conditional() {
    Place place = lexer.place();
    Expr written = values.value();
    Expr test = ((Expr) at -> Values.number(written.evaluate(at))).at(place);
    lexer.expect("then");
    List<Statement> then = deferredBlock();
    List<Statement> otherwise = lexer.take("else") ? deferredBlock() : List.of();
    return Statement.of(
        at -> Statement.runAll((long) test.evaluate(at) != 0 ? then : otherwise, at));
  }

  private void defvar() {
    if (nesting > 0) {
      emit(bodies.local());
    } else {
      Place place = lexer.place();
      String name = lexer.take(Lexer.Kind.WORD, "the name of a variable");
      lexer.expect("=");
      addGlobal(place, name, values.value().evaluate(scope));
    }
    lexer.expect(";");
  }

  private void addGlobal(Place place, String name, Object value) {
    if (workshop.global(name) != null) {
      throw place.error("'%s' is already defined", name);
    }
    workshop.globals.put(name, value);
  }

  private void defset() {
    Place place = lexer.place();
    if (!(values.type() instanceof FieldType.OfList type)) {
      throw place.error("the type of a defset must be a list");
    }
    String name = lexer.take(Lexer.Kind.WORD, "a name");
    lexer.expect("=");
    List<Object> members = new ArrayList<>();
    workshop.collectors.add(def -> {
      if (type.element().convert(def) == null) {
        throw def.error("it is not a %s, as the defset '%s' needs", type.element(), name);
      }
      members.add(def);
    });
    lexer.expect("{");
    while (!lexer.take("}")) {
      statement();
    }
    workshop.collectors.removeLast();
    addGlobal(place, name, members);
  }

  private void deftype() {
    Place place = lexer.place();
    String name = lexer.take(Lexer.Kind.WORD, "the name of a type");
    lexer.expect("=");
    if (!values.addAlias(name, values.type())) {
      throw place.error("'%s' is already a type", name);
    }
    lexer.expect(";");
  }
}
