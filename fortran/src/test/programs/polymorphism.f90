! Type extension, bindings, select type and unlimited polymorphism.
module shapes
  implicit none
  type, abstract :: figure
    integer :: id = 0
  contains
    procedure(measure), deferred :: area
    procedure :: name
  end type
  abstract interface
    real function measure(self)
      import
      class(figure), intent(in) :: self
    end function
  end interface
  type, extends(figure) :: rectangle
    real :: w, h
  contains
    procedure :: area => rectangle_area
  end type
  type, extends(rectangle) :: frame
    real :: hole
  contains
    procedure :: area => frame_area
    procedure :: name => frame_name
  end type
contains
  function name(self)
    class(figure), intent(in) :: self
    character(:), allocatable :: name
    name = 'figure ' // achar(48 + self%id)
  end function
  function frame_name(self) result(name)
    class(frame), intent(in) :: self
    character(:), allocatable :: name
    name = 'framed ' // self%rectangle%name()
  end function
  real function rectangle_area(self)
    class(rectangle), intent(in) :: self
    rectangle_area = self%w * self%h
  end function
  real function frame_area(self)
    class(frame), intent(in) :: self
    frame_area = self%rectangle%area() - self%hole
  end function
end module

program polymorphism
  use shapes
  implicit none
  class(figure), allocatable :: one, many(:)
  integer :: i
  one = rectangle(1, 2, 3)
  print '(a, f6.1)', one%name(), one%area()
  call classify(one)
  one = frame(2, 4, 5, 6)
  print '(a, f6.1)', one%name(), one%area()
  call classify(one)
  allocate(many, source=[(frame(i, i, 2, 1), i = 1, 5)])
  call areas(many(5:1:-2))
  call classify(3)
  call classify(2.5d0)
  call classify('text')
  call classify(.true.)
  print *, same_type_as(one, many), extends_type_of(one, rectangle(0, 0, 0))
contains
  subroutine areas(list)
    class(figure), intent(in) :: list(:)
    print '(*(f6.1))', (list(i)%area(), i = 1, size(list))
  end subroutine
  subroutine classify(x)
    class(*), intent(in) :: x
    select type (x)
    class is (figure)
      print *, 'some figure'
    class is (rectangle)
      print *, 'extends a rectangle', x%id
    type is (rectangle)
      print *, 'a rectangle', x%id
    type is (integer)
      print *, 'integer', x
    type is (real(8))
      print '(a, f4.1)', ' double', x
    type is (character(*))
      print *, 'string ', x
    class default
      print *, 'unknown'
    end select
  end subroutine
end program
