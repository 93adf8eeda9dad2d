irdl.dialect @d {
  // expected-error @below {{must be lower-case}}
  irdl.type @Big
}
// -----
irdl.dialect @d {
  irdl.operation @o {
    %t = irdl.any
    // expected-error @below {{uses the name 'a' twice}}
    irdl.operands(a: %t, a: %t)
  }
}
// -----
irdl.dialect @d {
  irdl.operation @o {
    %t = irdl.any
    // expected-error @below {{does not name a type}}
    %b = irdl.base @d::@o
  }
}
// -----
irdl.dialect @d {
  irdl.operation @o {
    %t = irdl.any
    // expected-error @below {{must start with '!'}}
    %b = irdl.base "integer"
  }
}
// -----
irdl.dialect @d {
  irdl.operation @o {
    %t = irdl.any
    // expected-error @below {{at least 1}}
    %r = irdl.region with size 0
  }
}
// -----
irdl.dialect @d {
  // expected-error @below {{use the name 'a' twice}}
  irdl.operation @o {
    %t = irdl.any
    irdl.operands(a: %t)
    irdl.results(a: %t)
  }
}
