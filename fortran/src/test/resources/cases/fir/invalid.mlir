// expected-error @below {{cannot hold}}
func.func private @f(!fir.ref<!fir.ref<i32>>)
// -----
// expected-error @below {{cannot hold}}
func.func private @f(!fir.type<t{inner:!fir.array<2x!fir.type<t>>}>)
// -----
// expected-error @below {{already defined with other members}}
func.func private @f(!fir.type<t{a:i32}>, !fir.type<t{b:i32}>)
// -----
// expected-error @below {{two members}}
func.func private @f(!fir.type<t{a:i32,a:i32}>)
// -----
// expected-error @below {{linkage must be}}
fir.global private @g : i32
// -----
// expected-error @below {{derived types}}
fir.type_info @t : i32
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{each extent}}
  %0 = fir.alloca !fir.array<?xf32>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{no conversion}}
  %0 = fir.convert %x : (f32) -> !fir.logical<4>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{scalar has no shape}}
  %0 = fir.embox %r(%s) : (!fir.ref<f32>, !fir.shape<1>) -> !fir.box<f32>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{rank of the shape}}
  %0 = fir.rebox %b(%s) : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?x?xf32>>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{index for each dimension}}
  %0 = fir.array_coor %b(%s) %n, %n : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>, index, index) -> !fir.ref<f32>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{has no parts}}
  %0 = fir.coordinate_of %r, %n : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{no component 'y'}}
  %0 = fir.coordinate_of %r, y : (!fir.ref<f32>) -> !fir.ref<f32>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{more length parameters}}
  %0 = fir.declare %r typeparams %n {uniq_name = "r"} : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{an extent for each}}
  %0 = fir.shape %n : (index) -> !fir.shape<2>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{only in being volatile}}
  %0 = fir.volatile_cast %r : (!fir.ref<f32>) -> !fir.ref<i32, volatile>
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{no last index}}
  %0 = fir.do_loop %i = %n to %n step %n unordered -> index { fir.result %i : index }
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{parent's results}}
  fir.do_loop %i = %n to %n step %n { fir.result %i : index }
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{its block's arguments}}
  fir.select %n : index [unit, ^next(%n : index)]
^next:
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{must be polymorphic}}
  fir.select_type %b : !fir.box<!fir.array<?xf32>> [unit, ^next]
^next:
  return
}
// -----
func.func @f(%x: f32, %n: index, %r: !fir.ref<f32>, %s: !fir.shape<1>, %b: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{only an array, a descriptor}}
  fir.save_result %x to %r : f32, !fir.ref<f32>
  return
}
