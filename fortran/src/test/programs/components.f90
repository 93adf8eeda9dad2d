! Derived types: default values, allocatable components, and arrays of one component.
program components
  implicit none
  type point
    integer :: tag = 7
    real :: at(2) = [1.5, 2.5]
    character(3) :: code = 'abc'
  end type
  type path
    type(point), allocatable :: points(:)
    logical :: closed = .false.
  end type
  type(point), save :: fixed(6)
  type(path) :: a, b
  integer :: i
  fixed(2:6:2)%tag = [1, 2, 3]
  call bump(fixed%at(2))
  call shout(fixed(1:2)%code(2:3))
  print '(i2, 2f5.1, 1x, a)', fixed(1:3)
  a%points = fixed(4:)
  b = a
  b%points(1)%tag = -1
  print *, a%points%tag, b%points%tag, b%closed
  associate (tags => a%points(3:1:-1)%tag)
    print *, (tags(i), i = 1, 3)
  end associate
contains
  subroutine bump(values)
    real, intent(inout) :: values(:)
    values = values + [(i, i = 1, size(values))]
  end subroutine
  subroutine shout(texts)
    character(*), intent(inout) :: texts(:)
    texts = 'XY'
  end subroutine
end program
